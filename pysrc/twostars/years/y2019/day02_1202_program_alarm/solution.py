"""1202 Program Alarm: there are only 10,000 pairs, so run the program on each."""

from twostars.lib.idioms import the
from twostars.text import Text

from ..intcode.machine import Computer
from ..intcode.reading import Program, patched, read
from .pairs import try_pairs


def parse(text: Text) -> Program:
    return read(text, day=2)


def part1(program: Program, *, noun: int, verb: int) -> int:
    with Computer() as computer:
        machine = computer.load(patched(program, {1: noun, 2: verb}))
        machine.finish()
        return machine.cells(0, 1)[0]


def part2(program: Program, *, target: int) -> int:
    return the(
        (pair for pair, result in enumerate(results(program)) if result == target),
        f"No noun and verb give {target:,}.",
        f"More than one noun and verb give {target:,}.",
    )


def results(program: Program) -> list[int]:
    """What ends up at address 0, by 100 × noun + verb."""
    with Computer() as computer:
        original = computer.load(patched(program, {1: 0, 2: 0}))
        return list(computer.drive(try_pairs, original.index, original.copy().index, state=[0]))
