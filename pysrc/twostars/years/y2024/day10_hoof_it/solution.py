"""Hoof It: a trail only climbs, so the trails to a cell are the sum of those one level down."""

from collections.abc import Iterator

from twostars.lib.grids import Cell, Grid
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

Level = dict[Cell, int]  # cells of one height, each with the number of trails that reach it


def parse(text: Text) -> Grid:
    """A dot, as in the smaller examples, is a cell that no trail crosses."""
    return text.grid("0123456789.")


def part1(land: Grid) -> int:
    return sum(map(len, summits(land)))


def part2(land: Grid) -> int:
    return sum(sum(reached.values()) for reached in summits(land))


def summits(land: Grid) -> Iterator[Level]:
    """Those of each trailhead."""
    return (last(climb(land, head)) for head in tracked(land.cells("0")))


def climb(land: Grid, head: Cell) -> Iterator[Level]:
    level = {head: 1}
    for height in "123456789":
        above: Level = {}
        for cell, trails in level.items():
            for step in land.sides:
                if land[cell + step] == height:
                    above[cell + step] = above.get(cell + step, 0) + trails
        level = above
        yield level
