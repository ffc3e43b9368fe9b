"""Hill Climbing Algorithm: searched from the goal, all the starts take one search."""

from collections.abc import Iterator
from string import ascii_lowercase

from twostars.lib.grids import Cell, Grid
from twostars.lib.search import Step, breadth_first, first
from twostars.text import Text

STARTS = {1: "S", 2: "Sa"}
NO_WAY = "No way leads up to E."


def parse(text: Text) -> Grid:
    return text.grid(ascii_lowercase, once="SE")


def part1(hill: Grid) -> int:
    return fewest_steps(hill, heights_of(hill), STARTS[1])


def part2(hill: Grid) -> int:
    return fewest_steps(hill, heights_of(hill), STARTS[2])


def heights_of(hill: Grid) -> bytes:
    """As character codes. The border's is so low that no step up comes from it."""
    return hill.replace("S", "a").replace("E", "z").encode()


def fewest_steps(hill: Grid, heights: bytes, starts: str) -> int:
    return first(descent(hill, heights), lambda cell: hill[cell] in starts, NO_WAY).cost


def descent(hill: Grid, heights: bytes) -> Iterator[Step[Cell]]:
    """The cells from which E can be reached, nearest first."""

    def leading_to(cell: Cell) -> list[Cell]:
        return [cell + step for step in hill.sides if heights[cell + step] + 1 >= heights[cell]]

    return breadth_first([hill.find("E")], leading_to, len(hill))
