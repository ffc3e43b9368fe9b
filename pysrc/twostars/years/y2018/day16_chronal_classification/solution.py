"""Chronal Classification: each sample rules operations out, until every opcode has one left."""

from itertools import takewhile
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import the
from twostars.text import Text

from .decoding import REGISTERS, Four, Sample, fitting, narrowed, results

FOUR = r"(\[ ?)?" + r"(?:, ?| ,? ?)".join([r"(-?\d+)"] * 4) + r"(?(1) ?\])"
BEFORE = f"before ?:? ?{FOUR}", "registers such as “Before: [0, 2, 1, 3]”"
INSTRUCTION = FOUR, "an instruction of four numbers"
AFTER = f"after ?:? ?{FOUR}", "registers such as “After: [0, 2, 1, 3]”"


class Manual(NamedTuple):
    samples: list[Sample]
    program: list[Four]


def parse(text: Text) -> Manual:
    later_samples = takewhile(lambda line: line.startswith("before"), text.lines[3::3])
    end = 3 + 3 * len(list(later_samples))
    forms = [BEFORE, INSTRUCTION, AFTER] * (end // 3) + [INSTRUCTION] * (len(text) - end)
    known: dict[object, Four] = {}  # lines repeat a great deal
    rows = []
    for index, (line, form) in enumerate(zip(text.lines, forms)):
        if (line, form) not in known:
            row = known[line, form] = tuple(map(int, text.match(index, *form)[1:]))
            if form is INSTRUCTION and not (0 <= row[0] < 16 and row[3] in REGISTERS):
                raise text.expected(index, "an opcode from 0 to 15, and last a register up to 3")
        rows.append(known[line, form])
    if len(rows) < end:
        raise text.error(-1, "The last sample is not whole. Was the paste cut off?")
    return Manual(list(zip(rows[0:end:3], rows[1:end:3], rows[2:end:3])), rows[end:])


def part1(manual: Manual, *, min_operations: int) -> int:
    return sum(len(fitting(sample)) >= min_operations for sample in manual.samples)


def part2(manual: Manual) -> int:
    if not manual.program:
        raise NoAnswer("There is no program after the samples.")
    return the(
        results(manual.program, narrowed(manual.samples)),
        "The program reads a register that does not exist.",
        "The samples do not settle what each opcode does, and the program's result depends on it.",
    )
