"""A run step by step, with each recognised loop as one step."""

from collections.abc import Iterator
from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Trace, cells, table, window
from twostars.words import brief, listed

from .language import Program, Registers, value
from .loops import Adding, Dividing, Loop, Multiplying
from .machine import Machine

_VERBS = {Adding: "adds", Multiplying: "multiplies", Dividing: "divides"}


def watched(program: Program, **registers: int) -> Trace:
    machine = Machine(program, **registers)
    yield from running(machine)
    answer, end = machine.registers["a"], min(max(machine.at, 0), len(program))
    caption = (
        f"The program ends after {brief(machine.done)} instructions, with {brief(answer)} in a."
    )
    yield Frame(caption, _picture(machine, program, range(end, end), machine.registers), answer)


def running(machine: Machine) -> Iterator[partial[Frame]]:
    original = machine.program

    def frame(at: int, done: int, program: Program, before: Registers, loop: Loop | None) -> Frame:
        changes = [f"{r} is {brief(v)}" for r, v in machine.registers.items() if v != before[r]]
        effect = f" Now {listed(changes)}." if changes else ""
        if loop:
            what = f"The loop at line {at + 1} {_VERBS[type(loop)]}"
            caption = f"{what}: {brief(machine.done - done)} instructions in one step.{effect}"
        else:
            caption = f"Line {at + 1}, “{program[at]}”, {_deed(machine, program, at)}.{effect}"
        lines = range(at, at + (loop.length if loop else 1))
        return Frame(caption, _picture(machine, original, lines, before))

    before = machine.at, machine.done, machine.program, dict(machine.registers)
    for loop in machine.steps():
        yield partial(frame, *before, loop)
        before = machine.at, machine.done, machine.program, dict(machine.registers)


def _deed(machine: Machine, program: Program, at: int) -> str:
    name, x, _ = program[at]
    if name == "tgl":
        target = at + value(x, machine.registers)
        if not 0 <= target < len(program):
            return "points outside the program"
        return f"turns line {target + 1} into “{machine.program[target]}”"
    if name == "jnz":
        return "does not jump" if machine.at == at + 1 else f"jumps to line {brief(machine.at + 1)}"
    return f"sends {brief(machine.outputs[-1])}" if name == "out" else "runs"


def _picture(machine: Machine, original: Program, lines: range, before: Registers) -> list[Panel]:
    program = machine.program

    def row(at: int) -> list[Item]:
        text = str(program[at])
        note: Item = (f"was {original[at]}", "violet") if program[at] != original[at] else ""
        return [(at + 1, "dim"), (text, "blue") if at in lines and len(lines) > 1 else text, note]

    shown = window(len(program), lines.start + len(lines) // 2, 16)
    current = lines.start - shown.start if lines and lines.start in shown else None
    held: list[Item] = [
        (brief(number), "plain" if number == before[name] else "hot")
        for name, number in machine.registers.items()
    ]
    key: Key = {"blue": "one step"} if len(lines) > 1 else {}
    panels = [
        table("Program", ["Line", "Instruction", ""], map(row, shown), current=current, key=key),
        cells("Registers", held, indices=before, key={"hot": "changed"}),
    ]
    return (
        [*panels, cells("Signal", map(brief, machine.outputs[-24:]))] if machine.outputs else panels
    )
