"""A program and its registers, as panels of a step-through."""

from collections.abc import Iterator, Set

from twostars.frames import Frame, Item, Panel, Tone, cells, table, window
from twostars.words import brief, plural
from twostars.years.y2018.device.instructions import formula
from twostars.years.y2018.device.machine import INTERPRETED, Machine
from twostars.years.y2018.device.programs import Program, Registers

ONE_BY_ONE = 200  # instructions; a longer run then goes on in bursts
_SHOWN = 16


def machine_panels(
    program: Program, at: int, registers: Registers, before: Registers, lit: range = range(0)
) -> list[Panel]:
    boxes = cells(
        "Registers",
        [(brief(new), "plain" if new == old else "hot") for new, old in zip(registers, before)],
        indices=[f"r{n}" + " (ip)" * (n == program.pointer) for n in range(len(registers))],
        key={"hot": "changed"},
    )
    return [listing(program, at, lit), boxes]


def listing(program: Program, around: int, lit: range = range(0)) -> Panel:
    """The instructions near an address, with a recognised loop `lit`."""
    shown = window(len(program.code), (lit.start + lit.stop) // 2 if lit else around, _SHOWN)
    rows: list[list[Item]] = []
    for address in shown:
        tone: Tone = "violet" if address in lit else "plain"
        rows.append([address, (str(program.code[address]), tone), _meaning(program, address)])
    return table(
        "The program",
        ["Address", "Instruction", "Meaning"],
        rows,
        current=shown.index(around) if around in shown else None,
        key={"violet": "a recognised loop"} if lit else None,
    )


def watch(machine: Machine, registers: Registers, stops: Set[int] = frozenset()) -> Iterator[Frame]:
    """Frames of a run to a halt or a stop. They end early if the program is in a circle."""
    program, pointer = machine.program, machine.program.pointer
    for _ in range(ONE_BY_ONE):
        address, before = registers[pointer], list(registers)
        if program.halted(registers) or address in stops:
            return
        lit = range(0)
        if leap := machine.leap(registers, stops):
            lit, _, _, does = machine.loops[address]
            machine.spend(leap.steps, leap.effort * INTERPRETED)
            caption = (
                f"The loop from {lit[0]} to {lit[-1]} {does}. "
                f"Working that out directly stood in for {plural(leap.steps, 'instruction')}."
            )
        else:
            program.step(registers)
            machine.spend(1, INTERPRETED)
            caption = f"Instruction {address} {_effect(program, address, registers)}."
        yield Frame(caption, machine_panels(program, address, registers, before, lit))
    before = list(registers)
    for steps in filter(None, machine.bursts(registers, stops)):
        panels = machine_panels(program, registers[pointer], registers, before)
        yield Frame(f"The program ran on for {plural(steps, 'instruction')}.", panels)
        before = list(registers)


def _meaning(program: Program, address: int) -> str:
    name, a, b, c = instruction = program.code[address]
    if c != program.pointer:
        return formula(instruction).replace(f"r{program.pointer}", str(address))
    if name == "seti" or (name == "addi" and a == c):
        return f"go to {a + 1 if name == 'seti' else address + b + 1}"
    if name == "addr" and (a == c) != (b == c):
        return f"skip r{a + b - c} instructions"
    return f"go to ({formula(instruction)[5:].replace(f'r{c}', str(address))}) + 1"


def _effect(program: Program, address: int, registers: Registers) -> str:
    target = program.code[address].c
    if target != program.pointer:
        return f"set r{target} to {brief(registers[target])}"
    if registers[target] == address + 1:
        return "skipped nothing"
    outside = ", outside the program" * program.halted(registers)
    return f"jumped to {brief(registers[target])}{outside}"
