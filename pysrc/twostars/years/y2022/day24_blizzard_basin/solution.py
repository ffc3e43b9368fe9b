"""Blizzard Basin: follow every place where you could be, a minute at a time."""

from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.bitboard import Board, from_rows, without
from twostars.lib.grids import Grid
from twostars.lib.idioms import last
from twostars.text import Text

from .meta import MINUTES

WINDS = "><v^"
BLOCKED = "The blizzards never leave a way through the valley."


class Moment(NamedTuple):
    minute: int
    trip: int  # from 0
    places: Board
    winds: list[Board]


def parse(text: Text) -> Grid:
    valley = text.grid("#." + WINDS)
    for index in (0, max(2, len(text) - 1)):
        text.match(index, r"#+\.#+", "a wall with one gap")
    text[1:-1].records(r"#[^#]+#", "a row with a wall at each end, and none between")
    return valley


def part1(valley: Grid) -> int:
    return last(expedition(valley, 1)).minute


def part2(valley: Grid) -> int:
    return last(expedition(valley, 3)).minute


def weather(valley: Grid) -> Iterator[list[Board]]:
    """The blizzards of each of the `WINDS`, minute after minute."""
    rows, width = valley.rows(), valley.width
    inside = from_rows(["", *rows[1:-1]], "." + WINDS, width)
    winds = [from_rows(rows, wind, width) for wind in WINDS]
    across, down = width - 2, (valley.height - 2) * width
    while True:
        yield winds
        east, west, south, north = (
            winds[0] << 1,
            winds[1] >> 1,
            winds[2] << width,
            winds[3] >> width,
        )
        winds = [
            east & inside | without(east, inside) >> across,
            west & inside | without(west, inside) << across,
            south & inside | without(south, inside) >> down,
            north & inside | without(north, inside) << down,
        ]


def expedition(valley: Grid, trips: int) -> Iterator[Moment]:
    """The gaps are always safe, so the earliest arrival is the best start for the next trip."""
    width, period = valley.width, lcm(valley.width - 2, valley.height - 2)
    ground = from_rows(valley.rows(), "." + WINDS, width)
    gaps = ground & -ground, 1 << ground.bit_length() - 1
    places, trip, earlier = gaps[0], 0, 0
    for minute, winds in enumerate(MINUTES.over(weather(valley))):
        if minute:
            places |= places << 1 | places >> 1 | places << width | places >> width
            places = without(places & ground, winds[0] | winds[1] | winds[2] | winds[3])
        yield Moment(minute, trip, places, winds)
        if arrived := places & gaps[1 - trip % 2]:
            places, trip, earlier = arrived, trip + 1, 0
            if trip == trips:
                return
        elif minute % period == 0:
            if places == earlier:
                raise NoAnswer(BLOCKED)
            earlier = places
