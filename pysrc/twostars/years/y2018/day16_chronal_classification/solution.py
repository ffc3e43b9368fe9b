"""Chronal Classification: each sample rules operations out, until every opcode has one left.

Registers hold small numbers, so the same few questions come again and again, and are answered
once. Nothing is assumed: if the samples leave a choice, every reading of the program is run, and
there is an answer only if they all agree.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer, TooLarge
from twostars.lib.matching import viable
from twostars.progress import report
from twostars.text import Text
from twostars.years.y2018.device.instructions import OPERATIONS, execute

Four = tuple[int, ...]
Sample = tuple[Four, Four, Four]  # the registers before, the instruction, the registers after
Options = dict[int, list[str]]  # the operations that each opcode may stand for

REGISTERS = range(4)
MOST_WORK = 1_000_000  # in instructions
_CHOICE = 200  # the work of settling one opcode

_FOUR = r"(?:, ?| ,? ?)".join([r"(-?\d+)"] * 4)
_LINE = rf"(?:(before|after) ?:? ?)?(\[ ?)?{_FOUR}(?(2) ?\])"
_WANTED = {
    "before": "registers such as “Before: [0, 2, 1, 3]”",
    None: "an instruction of four numbers",
    "after": "registers such as “After: [0, 2, 1, 3]”",
}


class Manual(NamedTuple):
    samples: list[Sample]
    program: list[Four]


def parse(text: Text) -> Manual:
    """Lines repeat a great deal, so each different one is read once."""
    lines, match = text.lines, re.compile(_LINE, re.ASCII).fullmatch
    kinds: dict[str, str | None] = {}
    numbers: dict[str, Four] = {}
    for line in set(lines):
        if found := match(line):
            kinds[line], _, a, b, c, d = found.groups()
            numbers[line] = int(a), int(b), int(c), int(d)
    listed = [kinds.get(line, "") for line in lines]
    count = 1
    while listed[3 * count : 3 * count + 1] == ["before"]:
        count += 1
    wanted = [*_WANTED] * count + [None] * (len(lines) - 3 * count)
    if listed != wanted:
        for index, (kind, due) in enumerate(zip(listed, wanted)):
            if kind != due:
                raise text.expected(index, _WANTED[due])
        raise InputError("The last sample is not whole. Was the paste cut off?", text.numbers[-1])
    for line, (opcode, _, _, c) in ((line, numbers[line]) for line in dict.fromkeys(lines)):
        if kinds[line] is None and not (0 <= opcode < 16 and c in REGISTERS):
            what = "an opcode from 0 to 15 first, and a register from 0 to 3 last"
            raise text.expected(lines.index(line), what)
    rows, end = [numbers[line] for line in lines], 3 * count
    return Manual(list(zip(rows[0:end:3], rows[1:end:3], rows[2:end:3])), rows[end:])


def part1(manual: Manual, *, min_operations: int = 3) -> int:
    return sum(len(names) >= min_operations for names in behaviours(manual.samples))


def part2(manual: Manual) -> int:
    return result(manual, behaviours(manual.samples))


def behaviours(samples: list[Sample]) -> Iterator[frozenset[str]]:
    """For each sample, the operations that fit it."""
    known: dict[tuple[int | None, ...], frozenset[str]] = {}
    for before, (_, a, b, c), after in samples:
        if before[:c] != after[:c] or before[c + 1 :] != after[c + 1 :]:
            yield frozenset()
            continue
        in_a, in_b = before[a] if 0 <= a < 4 else None, before[b] if 0 <= b < 4 else None
        if (question := (a, b, in_a, in_b, after[c])) not in known:
            known[question] = frozenset(
                name
                for name, (function, _, a_is_register, b_is_register) in OPERATIONS.items()
                if (x := in_a if a_is_register else a) is not None
                and (y := in_b if b_is_register else b) is not None
                and function(x, y) == after[c]
            )
        yield known[question]


def result(manual: Manual, fitting: Iterable[frozenset[str]]) -> int:
    """What the program leaves in register 0, under every reading that the samples allow."""
    if not manual.program:
        raise NoAnswer("There is no program after the samples.")
    found = None
    for value in readings(manual.program, narrowed(manual.samples, fitting)):
        if found is not None and value != found:
            raise NoAnswer(
                "The samples do not settle what each opcode does, and the program's result "
                "depends on it."
            )
        found = value
    if found is None:
        raise NoAnswer("The program reads a register that does not exist.")
    return found


def narrowed(samples: list[Sample], fitting: Iterable[frozenset[str]]) -> Options:
    left = {opcode: set(OPERATIONS) for opcode in range(16)}
    for (_, instruction, _), names in zip(samples, fitting):
        left[instruction[0]] &= names
    for opcode, names_left in left.items():
        if not names_left:
            raise NoAnswer(f"No operation fits every sample of opcode {opcode}.")
    if not (options := viable({opcode: sorted(names) for opcode, names in left.items()})):
        raise NoAnswer("The samples leave no way to give each opcode an operation of its own.")
    return options


def readings(program: list[Four], options: Options) -> Iterator[int]:
    """Run the program, forking where it first meets an opcode that is still open."""
    forks, work = [(0, [0] * len(REGISTERS), options)], 0
    while forks:
        start, registers, options = forks.pop()
        for index in range(start, len(program)):
            opcode, a, b, c = program[index]
            if len(names := options[opcode]) > 1:
                choices = (viable(options | {opcode: [name]}) for name in names)
                forks += [(index, list(registers), chosen) for chosen in choices if chosen]
                work += _CHOICE * len(names)
                break
            if not (0 <= a < 4 and 0 <= b < 4) and not can_run(names[0], a, b):
                break
            execute(names[0], a, b, c, registers)
        else:
            yield registers[0]
        if forks:
            if (work := work + index - start) > MOST_WORK:
                raise TooLarge("The samples leave too many readings of the program to try.")
            report(work, MOST_WORK)


def can_run(name: str, a: int, b: int) -> bool:
    _, _, a_is_register, b_is_register = OPERATIONS[name]
    return (a in REGISTERS or not a_is_register) and (b in REGISTERS or not b_is_register)
