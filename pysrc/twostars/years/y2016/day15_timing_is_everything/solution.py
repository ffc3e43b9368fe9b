"""Timing is Everything: each disc fixes the remainder of the time at which to press."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.lib.numbers import Congruence, both
from twostars.text import Text

from .meta import BITS

NEVER = "There is no time at which the capsule falls through every disc."
FORM = "Disc #{n:natural} has {count:natural} positions; at time=0, it is at position {at:natural}."


class Disc(NamedTuple):
    depth: int
    positions: int
    start: int

    def met_at(self, time: int) -> int:
        """Its position when it meets a capsule that was let go at some time."""
        return (self.start + time + self.depth) % self.positions


def parse(text: Text) -> list[Disc]:
    discs = text.each(FORM, Disc)
    for index, disc in enumerate(discs):
        if disc.depth != index + 1:
            raise text.expected(index, f"disc #{index + 1}")
    text.check(discs, lambda d: d.start < d.positions, "a position below the number of positions")
    return discs


def part1(discs: list[Disc]) -> int:
    return last(good_times(discs)).remainder


def part2(discs: list[Disc], *, positions: int) -> int:
    return part1(extended(discs, positions))


def extended(discs: list[Disc], positions: int) -> list[Disc]:
    return [*discs, Disc(len(discs) + 1, positions, 0)]


def good_times(discs: list[Disc]) -> Iterator[Congruence]:
    """Those that pass the first disc, the first two, and so on."""
    times = Congruence(0, 1)
    for depth, positions, start in discs:
        if not (joined := both(times, Congruence(-(start + depth) % positions, positions))):
            raise NoAnswer(NEVER)
        times = joined
        BITS.check(times.modulus.bit_length())
        yield times
