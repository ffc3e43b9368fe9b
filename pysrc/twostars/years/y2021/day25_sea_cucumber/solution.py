"""Sea Cucumber: each herd is a bitboard, and a step is a few shifts that wrap round."""

from collections.abc import Iterator
from itertools import count

from twostars.errors import NoAnswer
from twostars.lib.bitboard import Board, from_rows, without
from twostars.text import Text

from .meta import STEPS


def parse(text: Text) -> list[str]:
    return text.rows(".>v")


def part1(rows: list[str]) -> int:
    return sum(1 for _ in herds(rows))


def herds(rows: list[str]) -> Iterator[tuple[Board, Board]]:
    """The east and south herds before each step, up to the first in which nobody moves."""
    width, height = len(rows[0]), len(rows)
    last_row = width * (height - 1)
    right = from_rows(["." * (width - 1) + "#"] * height, "#", width)
    bottom = (1 << width) - 1 << last_row
    east, south = from_rows(rows, ">", width), from_rows(rows, "v", width)
    landmark = east, south
    for step in STEPS.over(count(1)):
        yield (before := (east, south))
        east = moved(east, south, right, 1, width - 1)
        south = moved(south, east, bottom, width, last_row)
        if (east, south) == before:
            return
        if (east, south) == landmark:
            raise NoAnswer(
                f"The herds never stop: by step {step:,} they are going round in circles."
            )
        if step.bit_count() == 1:  # ever farther apart, so that a cycle of any length meets one
            landmark = east, south


def moved(herd: Board, others: Board, edge: Board, ahead: int, back: int) -> Board:
    """Members go `ahead` bits up where that is free, but from the `edge` they go `back` down."""
    taken, leaving = herd | others, herd & edge
    inner = without((herd ^ leaving) << ahead, taken)
    wrapped = without(leaving >> back, taken)
    return herd ^ inner ^ wrapped ^ (inner >> ahead) ^ (wrapped << back)
