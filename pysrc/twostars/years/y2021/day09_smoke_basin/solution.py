"""Smoke Basin: a basin is what can be reached by climbing from its low point."""

from math import prod
from string import digits

from twostars.errors import NoAnswer
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.text import Text


def parse(text: Text) -> Grid:
    return text.grid(digits)


def part1(floor: Grid) -> int:
    return sum(int(floor[low]) + 1 for low in low_points(floor))


def part2(floor: Grid) -> int:
    sizes = sorted(map(len, basins(floor)))
    if len(sizes) < 3:
        raise NoAnswer("The map has fewer than three basins.")
    return prod(sizes[-3:])


def low_points(floor: Grid) -> list[Cell]:
    heights, down = floor.replace(OUTSIDE, ":"), floor.stride  # ":" is the character after "9"
    return [
        at
        for at in floor.cells()
        if heights[at - 1] > heights[at] < heights[at + 1]
        and heights[at - down] > heights[at] < heights[at + down]
    ]


def basins(floor: Grid) -> list[set[Cell]]:
    """If climbing misses some level ground, the basins are what the nines enclose."""
    found = flooded(floor, uphill=True) or flooded(floor, uphill=False)
    if not found:
        raise NoAnswer("Not every height below 9 drains to exactly one low point.")
    return found


def flooded(floor: Grid, uphill: bool) -> list[set[Cell]] | None:
    """What each low point reaches, if that takes in every cell below 9 exactly once."""
    dry, found = set(floor.cells(digits[:9])), []
    for low in low_points(floor):
        basin, edge = {low}, [low]
        for at in edge:
            floor_level = floor[at] if uphill else OUTSIDE
            for step in floor.sides:
                if floor_level < floor[at + step] < "9" and at + step not in basin:
                    basin.add(at + step)
                    edge.append(at + step)
        if not basin <= dry:
            return None
        dry -= basin
        found.append(basin)
    return None if dry else found
