"""Garden Groups: each side of a region has one last piece of fence, so count those."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.progress import report
from twostars.text import Text

Fence = tuple[Cell, int]  # the plot inside, and the step that leads out through it


class Region(NamedTuple):
    plots: list[Cell]
    fences: set[Fence]


def parse(text: Text) -> Grid:
    return text.grid(ascii_uppercase)


def part1(garden: Grid) -> int:
    return sum(len(plots) * len(fences) for plots, fences in regions(garden))


def part2(garden: Grid) -> int:
    return sum(len(plots) * sides(garden, fences) for plots, fences in regions(garden))


def regions(garden: Grid) -> Iterator[Region]:
    plants, steps = list(garden), garden.sides
    taken = [plant == OUTSIDE for plant in plants]
    for start, plant in enumerate(plants):
        if taken[start]:
            continue
        taken[start] = True
        plots, fences = [start], set()
        for plot in plots:
            for step in steps:
                near = plot + step
                if plants[near] != plant:
                    fences.add((plot, step))
                elif not taken[near]:
                    taken[near] = True
                    plots.append(near)
        report(start, len(plants))
        yield Region(plots, fences)


def sides(garden: Grid, fences: set[Fence]) -> int:
    """A side ends where the next plot along has no fence facing the same way."""
    along = dict(zip(garden.sides, (1, garden.stride, 1, garden.stride)))
    return sum((plot + along[step], step) not in fences for plot, step in fences)
