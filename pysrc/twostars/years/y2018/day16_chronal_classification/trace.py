"""Each sample tried on all sixteen operations; then the opcodes narrowed down, and the program."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, grid, table, window
from twostars.lib.matching import assignment
from twostars.words import plural
from twostars.years.y2018.device.instructions import OPERATIONS, Instruction, execute, formula
from twostars.years.y2018.device.listing import brief, register_panel

from . import solution
from .solution import Four, Manual, Sample

_MARGIN = 2  # cells, for an operation's name


def trace(manual: Manual, part: int, *, min_operations: int = 3) -> Trace:
    return _counting(manual, min_operations) if part == 1 else _decoding(manual)


def _counting(manual: Manual, least: int) -> Trace:
    count, panels = 0, []
    for number, names in enumerate(solution.behaviours(manual.samples), 1):
        count += len(names) >= least
        verdict = "counts" if len(names) >= least else "does not count"
        caption = (
            f"Sample {number:,} fits {plural(len(names), 'operation')}, so it {verdict}. "
            f"That makes {count:,} so far."
        )
        yield Frame(caption, panels := _tried(manual.samples[number - 1], names))
    caption = f"Samples that fit {least} or more operations: {count:,} of {len(manual.samples):,}."
    yield Frame(caption, panels, count)


def _tried(sample: Sample, names: frozenset[str]) -> list[Panel]:
    before, instruction, after = sample
    rows = [
        [label, *map(brief, numbers)]
        for label, numbers in (("Before", before), ("Instruction", instruction), ("After", after))
    ]
    fits: list[Item] = [(name, "good" if name in names else "dim") for name in OPERATIONS]
    return [
        table("The sample", ["Line", "0", "1", "2", "3"], rows),
        cells("The operations", fits, key={"good": "fits", "dim": "does not fit"}),
    ]


def _decoding(manual: Manual) -> Trace:
    answer = solution.part2(manual)
    left = {opcode: frozenset(OPERATIONS) for opcode in range(16)}
    yield Frame(
        "At first, any opcode may stand for any operation.", [_board(left, -1, frozenset())]
    )
    for number, names in enumerate(solution.behaviours(manual.samples), 1):
        opcode = manual.samples[number - 1][1][0]
        if gone := left[opcode] - names:
            left[opcode] -= gone
            caption = (
                f"Sample {number:,} rules out {plural(len(gone), 'operation')} for opcode {opcode}."
            )
            yield Frame(caption, [_board(left, opcode, gone)])
    settled: set[int] = set()
    while ready := [code for code in left if len(left[code]) == 1 and code not in settled]:
        settled.add(opcode := ready[0])
        (name,) = left[opcode]
        left = {code: names - {name} or names for code, names in left.items()}
        caption = f"Opcode {opcode} can only be {name}, so no other opcode is."
        yield Frame(caption, [_board(left, opcode, frozenset())])
    usable = {
        opcode: [name for name in sorted(names) if _runs(name, opcode, manual.program)]
        for opcode, names in left.items()
    }
    meaning, registers = assignment(usable) or {}, [0] * 4
    code = [Instruction(meaning[opcode], a, b, c) for opcode, a, b, c in manual.program]
    for index, instruction in enumerate(code):
        before = list(registers)
        execute(*instruction, registers)
        yield partial(_executed, code, index, before, registers)
    caption = f"The program has ended, with {brief(answer)} in register 0."
    yield Frame(caption, _executed(code, len(code) - 1, registers, registers).panels, answer)


def _runs(name: str, opcode: int, program: list[Four]) -> bool:
    return all(solution.can_run(name, a, b) for code, a, b, _ in program if code == opcode)


def _board(left: dict[int, frozenset[str]], current: int, gone: frozenset[str]) -> Panel:
    def mark(opcode: int, name: str) -> str:
        if name in left[opcode]:
            return "#" if len(left[opcode]) == 1 else "o"
        return "x" if opcode == current and name in gone else "."

    rows = [" " * _MARGIN + "".join(mark(code, name) for code in left) for name in OPERATIONS]
    legend: dict[str, tuple[str, Tone]] = {
        "o": ("possible", "blue"),
        "#": ("the only one left", "good"),
        "x": ("just ruled out", "bad"),
        ".": ("ruled out", "empty"),
    }
    labels = [(0, y, name) for y, name in enumerate(OPERATIONS, 1)]
    labels += [(_MARGIN + opcode, 0, str(opcode)) for opcode in left]
    lit = [
        (_MARGIN + current, y) for y, n in enumerate(OPERATIONS, 1) if n in left.get(current, ())
    ]
    heading = " " * (_MARGIN + len(left))
    return grid("Opcodes and operations", [heading, *rows], legend, lit=lit, labels=labels)


def _executed(code: list[Instruction], index: int, before: list[int], after: list[int]) -> Frame:
    shown, target = window(len(code), index), code[index].c
    rows: list[list[Item]] = [[i + 1, " ".join(map(str, code[i])), formula(code[i])] for i in shown]
    program = table(
        "The program", ["Number", "Instruction", "Meaning"], rows, current=shown.index(index)
    )
    caption = f"Instruction {index + 1:,} set r{target} to {brief(after[target])}."
    return Frame(caption, [program, register_panel(after, before)])
