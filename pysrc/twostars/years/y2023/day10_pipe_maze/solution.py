"""Pipe Maze: along a row, each pipe of the loop that leads north swaps outside and inside."""

from collections.abc import Iterator
from itertools import pairwise

from twostars.lib.grids import Cell, Grid
from twostars.lib.idioms import the
from twostars.text import Text

# The sides that each pipe joins: 0 is north, and the others follow clockwise.
PIPES = {"|": (0, 2), "-": (1, 3), "L": (0, 1), "J": (0, 3), "7": (2, 3), "F": (1, 2)}
# The heading out of a pipe, by the heading into it.
BENDS = {
    (pipe, (enter + 2) % 4): leave
    for pipe, sides in PIPES.items()
    for enter, leave in (sides, sides[::-1])
}


def parse(text: Text) -> Grid:
    """I and O, with which the examples mark the ground inside and outside, are ground."""
    field = text.grid("|-LJ7F.IO", once="S")
    return field.with_cells(field.replace("I", ".").replace("O", "."))


def part1(field: Grid) -> int:
    return len(main_loop(field)) // 2


def part2(field: Grid) -> int:
    return len(enclosed(field, main_loop(field)))


def main_loop(field: Grid) -> list[Cell]:
    return the(loops(field), "No loop of pipes runs through S.", "Two loops run through S.")


def loops(field: Grid) -> Iterator[list[Cell]]:
    """Each way out of S that leads back to it, in one direction only."""
    start, sides = field.find("S"), field.sides
    untried = [0, 1, 2, 3]
    while untried:
        heading = untried.pop()
        route, at = [start], start + sides[heading]
        while (onward := BENDS.get((field[at], heading))) is not None:
            route.append(at)
            heading = onward
            at += sides[heading]
        if at == start:
            untried.remove((heading + 2) % 4)
            yield route


def enclosed(field: Grid, loop: list[Cell]) -> list[Cell]:
    """The tiles inside the loop, in reading order."""
    start_leads_north = loop[0] - field.stride in (loop[1], loop[-1])
    northward = "|LJS" if start_leads_north else "|LJ"
    pipes = sorted(loop)
    tiles: list[Cell] = []
    inside = False
    for pipe, following in pairwise(pipes):
        inside ^= field[pipe] in northward
        if inside:
            tiles += range(pipe + 1, following)
    return tiles
