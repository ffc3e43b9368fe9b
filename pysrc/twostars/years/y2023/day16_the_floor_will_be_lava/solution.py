"""The Floor Will Be Lava: only a splitter can start a loop, so each needs to fire only once."""

from twostars.kernel import Memory
from twostars.lib.grids import Cell, Grid
from twostars.progress import tracked
from twostars.text import Text

from .meta import SIDE
from .optics import Contraption, shine

Beam = tuple[Cell, int]  # the tile that it is entering, and its step


def parse(text: Text) -> Grid:
    floor = text.grid(".|-/\\")
    SIDE.check(max(floor.width, floor.height))
    return floor


def part1(floor: Grid) -> int:
    return energised(floor, entries(floor)[:1])[0]


def part2(floor: Grid) -> int:
    return max(energised(floor, entries(floor)))


def entries(floor: Grid) -> list[Beam]:
    """From the west, the north, the east and the south. The first is part 1's."""
    north, east, south, west = floor.sides
    xs, ys = range(floor.width), range(floor.height)
    return [
        *((floor.cell((0, y)), east) for y in ys),
        *((floor.cell((x, 0)), south) for x in xs),
        *((floor.cell((xs[-1], y)), west) for y in ys),
        *((floor.cell((x, ys[-1])), north) for x in xs),
    ]


def energised(floor: Grid, beams: list[Beam]) -> list[int]:
    """How many tiles each beam lights, alone."""
    with Memory() as memory:
        contraption = Contraption.of(memory, floor)
        return [shine(contraption, run, *beam) for run, beam in enumerate(tracked(beams), 1)]
