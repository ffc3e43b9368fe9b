"""Printing Department: taking a roll away can free only its eight neighbours."""

from collections.abc import Iterator

from twostars.lib.grids import Cell, Grid
from twostars.text import Text


def parse(text: Text) -> Grid:
    return text.grid(".@")


def part1(floor: Grid, *, crowd: int) -> int:
    return len(next(waves(floor, crowd), []))


def part2(floor: Grid, *, crowd: int) -> int:
    return sum(map(len, waves(floor, crowd)))


def waves(floor: Grid, crowd: int) -> Iterator[list[Cell]]:
    """The rolls that can be reached at first, then those that their going frees, and so on."""
    neighbours = floor.counts_around("@")
    wave = [roll for roll in floor.cells("@") if neighbours[roll] < crowd]
    while wave:
        yield wave
        freed = []
        for roll in wave:
            for step in floor.eight:
                near = roll + step
                neighbours[near] -= 1
                if neighbours[near] == crowd - 1 and floor[near] == "@":
                    freed.append(near)
        wave = freed
