"""Tractor Beam: the beam is a wedge, so a square fits if two opposite corners do."""

from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.text import Text

from ..intcode.machine import Computer
from ..intcode.reading import Program, read
from .drones import follow, scan


def parse(text: Text) -> Program:
    return read(text, day=19)


def part1(program: Program, *, area: int) -> int:
    return sum(scanned(program, area))


def part2(program: Program, *, side: int) -> int:
    x, y = last(squares(program, side))
    return 10_000 * x + y


def scanned(program: Program, area: int) -> list[int]:
    """1 for each point that is pulled and 0 for the others, row by row."""
    with Computer(800_000) as computer:
        original = computer.load(program)
        return list(computer.drive(scan, original.index, original.copy().index, area, state=[0]))


def squares(program: Program, side: int) -> Iterator[tuple[int, int]]:
    """The top left corners of squares that stand on the beam's left edge, until one fits."""
    with Computer(1_000_000) as computer:
        original = computer.load(program)
        drone = original.copy()
        notes = computer.drive(follow, original.index, drone.index, side - 1, state=[0, 0, 0])
        yield from zip(notes, notes)
