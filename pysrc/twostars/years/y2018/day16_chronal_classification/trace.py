"""Each sample tried on all sixteen operations; then the opcodes narrowed down, and the program."""

from collections.abc import Iterator, Set

from twostars.frames import Frame, Item, Legend, Panel, Trace, cells, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.frames.stories import Running, listing
from twostars.lib.assigning import eliminations
from twostars.lib.matching import assignment
from twostars.words import brief, plural
from twostars.years.y2018.device.instructions import OPERATIONS, Instruction, execute, formula

from .decoding import Sample, can_run, fitting
from .solution import Manual, part2

MARGIN = 2  # cells, for an operation's name
LEGEND: Legend = {
    "o": ("possible", "blue"),
    "#": ("the only one left", "good"),
    "x": ("just ruled out", "bad"),
    ".": ("ruled out", "empty"),
}


def trace(manual: Manual, part: int, *, min_operations: int = 0) -> Trace:
    def judge(sample: Sample) -> Verdict:
        names = fitting(sample)
        counts = len(names) >= min_operations
        fits: list[Item] = [(name, "good" if name in names else "dim") for name in OPERATIONS]
        return Verdict(
            counts,
            f"This sample fits {plural(len(names), 'operation')}, "
            f"so it {'counts' if counts else 'does not count'}.",
            [*(" ".join(map(brief, four)) for four in sample), len(names)],
            lambda: cells("The operations", fits, key={"good": "fits", "dim": "does not fit"}),
        )

    def closing(count: int) -> str:
        return f"Samples that fit {min_operations} or more operations: {count:,}."

    columns = ["Before", "Instruction", "After", "Fits"]
    return tally(manual.samples, judge, columns, closing) if part == 1 else decoding(manual)


def decoding(manual: Manual) -> Trace:
    answer = part2(manual)
    left = {opcode: frozenset(OPERATIONS) for opcode in range(16)}
    yield Frame("At first, any opcode may stand for any operation.", board(left))
    for number, sample in enumerate(manual.samples, 1):
        opcode = sample[1][0]
        if gone := left[opcode] - fitting(sample):
            left[opcode] -= gone
            what = f"{plural(len(gone), 'operation')} for opcode {opcode}"
            yield Frame(f"Sample {number:,} rules out {what}.", board(left, opcode, gone))
    for opcode, name in eliminations(left):
        left = {code: names - {name} or names for code, names in left.items()}
        yield Frame(f"Opcode {opcode} can only be {name}, so no other is.", board(left, opcode))
    for opcode, a, b, _ in manual.program:
        left[opcode] = frozenset(name for name in left[opcode] if can_run(name, a, b))
    meaning = assignment({opcode: sorted(names) for opcode, names in left.items()}) or {}
    code = [Instruction(meaning[opcode], a, b, c) for opcode, a, b, c in manual.program]
    ending = f"The program has ended, with {brief(answer)} in register 0.", answer
    yield from listing([f"{i}: {formula(i)}" for i in code], running(code), lambda _: ending)


def running(code: list[Instruction]) -> Iterator[Running]:
    registers = [0] * 4
    for at in range(len(code) + 1):
        yield at, {f"r{number}": value for number, value in enumerate(registers)}
        if at < len(code):
            execute(*code[at], registers)


def board(
    left: dict[int, frozenset[str]], now: int = -1, gone: Set[str] = frozenset()
) -> list[Panel]:
    def mark(opcode: int, name: str) -> str:
        if name in left[opcode]:
            return "#" if len(left[opcode]) == 1 else "o"
        return "x" if opcode == now and name in gone else "."

    rows = [" " * MARGIN + "".join(mark(code, name) for code in left) for name in OPERATIONS]
    labels = [(0, y, name) for y, name in enumerate(OPERATIONS, 1)]
    lit = [(MARGIN + now, y) for _, y, name in labels if name in left.get(now, ())]
    labels += [(MARGIN + opcode, 0, str(opcode)) for opcode in left]
    heading = " " * len(rows[0])
    return [grid("Opcodes and operations", [heading, *rows], LEGEND, lit=lit, labels=labels)]
