"""Oxygen System: first map the whole maze, and then both parts are one search from the oxygen."""

from collections.abc import Iterator

from twostars.kernel.table import Table
from twostars.lib.idioms import last, the
from twostars.lib.points import ORIGIN, Point
from twostars.lib.search import Step, breadth_first, first
from twostars.text import Text

from ..intcode.machine import Computer
from ..intcode.reading import Program, read
from .droid import OPEN, OXYGEN, explore
from .meta import SQUARES

Maze = dict[Point, int]


def parse(text: Text) -> Program:
    return read(text, day=15)


def part1(program: Program) -> int:
    maze = mapped(program)
    return first(spread(maze, oxygen(maze)), ORIGIN.__eq__, "The oxygen is out of reach.").cost


def part2(program: Program) -> int:
    maze = mapped(program)
    return last(spread(maze, oxygen(maze))).cost


def mapped(program: Program) -> Maze:
    """What each square holds, in the order in which the droid finds out."""
    with Computer(80_000, SQUARES) as computer:
        droid, known = computer.load(program), Table.empty(computer.memory, SQUARES.most)
        notes = computer.drive(explore, droid.index, known, state=[0, 0])
        return {ORIGIN: OPEN} | {Point(x, y): found for x, y, found in zip(notes, notes, notes)}


def oxygen(maze: Maze) -> Point:
    return the(
        (at for at, found in maze.items() if found == OXYGEN),
        "The droid finds no oxygen system.",
        "The droid finds more than one oxygen system.",
    )


def spread(maze: Maze, start: Point) -> Iterator[Step[Point]]:
    return breadth_first([start], lambda at: filter(maze.get, at.around()))
