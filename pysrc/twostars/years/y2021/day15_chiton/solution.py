"""Chiton: the cheapest way across a map, where a step costs the digit that it lands on."""

from twostars.lib.grids import Grid
from twostars.text import Text

from .buckets import totals
from .meta import CELLS

RISKS = "123456789"


def parse(text: Text) -> Grid:
    return text.grid(RISKS)


def part1(cave: Grid) -> int:
    return part2(cave, tiles=1)


def part2(cave: Grid, *, tiles: int) -> int:
    whole = tiled(cave, tiles)
    start, goal = ends(whole)
    reached = totals(whole, start, goal)
    return reached[goal] - reached[start]


def ends(cave: Grid) -> tuple[int, int]:
    return cave.cell((0, 0)), cave.cell((cave.width - 1, cave.height - 1))


def tiled(cave: Grid, tiles: int) -> Grid:
    CELLS.check(cave.width * cave.height * tiles**2)
    raised = [bytes.maketrans(RISKS.encode(), (RISKS[n:] + RISKS[:n]).encode()) for n in range(9)]
    return Grid(
        "".join(row.translate(raised[(down + across) % 9]) for across in range(tiles))
        for down in range(tiles)
        for row in cave.rows()
    )
