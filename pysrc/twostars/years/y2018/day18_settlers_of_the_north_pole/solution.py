"""Settlers of The North Pole: the area soon repeats, so a far minute has a twin among the first.

Trees and lumberyards are a big integer each, and a minute changes every acre at once. Whole areas
are compared, so nothing is assumed about when the cycle starts or how long it is.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from twostars.lib.bitboard import Board, count_around, from_rows, without
from twostars.lib.cycles import Cycle, until_repeat
from twostars.limits import Limit
from twostars.progress import counted
from twostars.text import Text

from .meta import ACRES, KEPT, MINUTES

Area = list[str]
T = TypeVar("T")


class Land(NamedTuple):
    trees: Board
    yards: Board

    def value(self) -> int:
        return self.trees.bit_count() * self.yards.bit_count()


def parse(text: Text) -> Area:
    ACRES.check(sum(map(len, text.lines)))
    return text.rows(".|#")


def part1(area: Area, *, minutes: int) -> int:
    history, cycle = search(area, changes(area), minutes)
    return history[cycle.fold(minutes)[1] if cycle else minutes].value()


part2 = part1


def search(
    area: Area, states: Iterator[T], minutes: int, kept: Limit = KEPT
) -> tuple[list[T], Cycle | None]:
    """The area's state at each minute, until it repeats or the time is up."""
    most = min(MINUTES.most, kept.most // (len(area) * len(area[0])))
    history, cycle = until_repeat(counted(states, min(minutes, most) + 1))
    if not cycle and minutes > most:
        raise (MINUTES if most == MINUTES.most else kept).error()
    return history, cycle


def changes(area: Area) -> Iterator[Land]:
    """The land at each minute in turn."""
    stride = len(area[0]) + 1
    acres, trees, yards = (from_rows(area, kinds, stride) for kinds in (".|#", "|", "#"))
    while True:
        yield Land(trees, yards)
        a_tree, three_trees = at_least_1_and_3(trees, stride)
        a_yard, three_yards = at_least_1_and_3(yards, stride)
        grown, felled = without(acres, trees | yards) & three_trees, trees & three_yards
        trees, yards = trees ^ felled | grown, yards & a_yard & a_tree | felled


def at_least_1_and_3(board: Board, stride: int) -> tuple[Board, Board]:
    """The acres with any neighbour on the board, and those with three or more."""
    ones, twos, fours, eights = count_around(board, stride)
    many = fours | eights
    return many | ones | twos, many | ones & twos
