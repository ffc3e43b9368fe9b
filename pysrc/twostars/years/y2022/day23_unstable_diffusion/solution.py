"""Unstable Diffusion: only elves that face each other can propose the same tile."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.bitboard import Board, from_rows, to_rows
from twostars.lib.grids import Grid
from twostars.text import Text

from .meta import ROUNDS

MARGIN = 5  # empty tiles on each side, renewed when an elf has crossed them


class Grove(NamedTuple):
    elves: Board
    arrived: Board  # those that have just moved
    width: int
    height: int

    def rows(self) -> list[str]:
        """The least rectangle that holds the elves."""
        rows = to_rows({"#": self.elves, "@": self.arrived}, self.width, self.height, self.width)
        used = [y for y, row in enumerate(rows) if row.strip(".")]
        left = min(self.width - len(row.lstrip(".")) for row in rows)
        right = max(len(row.rstrip(".")) for row in rows)
        return [row[left:right] for row in rows[used[0] : used[-1] + 1]]


def parse(text: Text) -> Grid:
    scan = text.grid(".#")
    if "#" not in scan:
        raise InputError("Expected at least one elf, “#”, but found none.")
    return scan


def part1(scan: Grid, *, rounds: int) -> int:
    return "".join(next(islice(groves(scan), rounds, None)).rows()).count(".")


def part2(scan: Grid) -> int:
    return next(number for number, grove in enumerate(groves(scan)) if number and not grove.arrived)


def groves(scan: Grid) -> Iterator[Grove]:
    """At the start, and after each round."""
    grove, rim = _framed(scan.rows())
    for number in ROUNDS.over(count()):
        yield grove
        if grove.elves & rim:
            grove, rim = _framed(grove.rows())
        grove = _spread(grove, number)


def _framed(rows: list[str]) -> tuple[Grove, Board]:
    """With a margin, and the outermost tiles of that."""
    width, height = len(rows[0]) + 2 * MARGIN, len(rows) + 2 * MARGIN
    elves = from_rows(rows, "#@", width) << MARGIN * (width + 1)
    rim = ["#" * width, *["#".ljust(width - 1) + "#"] * (height - 2), "#" * width]
    return Grove(elves, 0, width, height), from_rows(rim, "#", width)


def _spread(grove: Grove, number: int) -> Grove:
    elves, _, width, height = grove
    row, column = elves << 1 | elves | elves >> 1, elves << width | elves | elves >> width
    blocked = row << width, row >> width, column << 1, column >> 1  # north, south, west, east
    restless = waiting = elves & (blocked[0] | blocked[1] | blocked[2] | blocked[3])
    going = [0] * 4
    for turn in range(number, number + 4):
        stuck = waiting & blocked[turn % 4]
        going[turn % 4], waiting = waiting ^ stuck, stuck
    north, south, west, east = going[0] >> width, going[1] << width, going[2] >> 1, going[3] << 1
    upright, level = north & south, west & east
    bounced = upright << width | upright >> width | level << 1 | level >> 1
    arrived = north ^ south | west ^ east
    return Grove(elves ^ restless | waiting | bounced | arrived, arrived, width, height)
