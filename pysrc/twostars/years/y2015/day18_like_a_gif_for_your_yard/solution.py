"""Like a GIF For Your Yard: the Game of Life, with the whole grid as the bits of one integer."""

from collections.abc import Iterator

from twostars.lib.bitboard import Board, count_around, from_rows, without
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import WORK

Rows = list[str]


def parse(text: Text) -> Rows:
    return text.rows(".#")


def part1(rows: Rows, *, steps: int) -> int:
    return last(animation(rows, steps, stuck=0)).bit_count()


def part2(rows: Rows, *, steps: int) -> int:
    return last(animation(rows, steps, stuck=corners(rows))).bit_count()


def animation(rows: Rows, steps: int, stuck: Board) -> Iterator[Board]:
    """The lights that are on, at first and after each step."""
    WORK.check(steps * len(rows) * len(rows[0]))
    stride = stride_of(rows)
    inside, lit = from_rows(rows, ".#", stride), from_rows(rows, "#", stride) | stuck
    yield lit
    for _ in tracked(range(steps)):
        ones, twos, fours, _ = count_around(lit, stride)
        two_or_three = without(twos, fours) & inside
        lit = two_or_three & (ones | lit) | stuck
        yield lit


def corners(rows: Rows) -> Board:
    top = 1 | 1 << len(rows[0]) - 1
    return top | top << (len(rows) - 1) * stride_of(rows)


def stride_of(rows: Rows) -> int:
    return len(rows[0]) + 1
