"""Hot Springs: the groups are a pattern, and fillings at the same place in it are counted as one.

The groups 2,1 are the pattern .##.#. in which a dot may repeat. Each place in it has a count, and
all counts lie side by side in one big integer, so that a shift moves every filling on by a place.
"""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import SPRINGS


class Row(NamedTuple):
    springs: str
    groups: list[int]

    def unfolded(self, copies: int) -> "Row":
        SPRINGS.check((len(self.springs) + 1) * copies - 1)
        return Row("?".join([self.springs] * copies), self.groups * copies)

    @property
    def fits(self) -> bool:
        return sum(self.groups) + len(self.groups) <= len(self.springs) + 1

    @property
    def bits(self) -> int:
        """Room for one count: there are only 2 ** unknowns fillings."""
        return self.springs.count("?") + 1


def parse(text: Text) -> list[Row]:
    rows = text.each("{springs:[.#?]+} {groups:naturals}", Row)
    text.check(rows, lambda row: all(row.groups), "groups of at least one spring")
    return rows


def part1(rows: list[Row]) -> int:
    return part2(rows, copies=1)


def part2(rows: list[Row], *, copies: int) -> int:
    return sum(arrangements(row.unfolded(copies)) for row in tracked(rows))


def arrangements(row: Row) -> int:
    if not row.fits:
        return 0
    final_place = sum(row.groups) + len(row.groups)
    return last(tallies(row)) >> final_place * row.bits


def tallies(row: Row) -> Iterator[int]:
    """The packed counts after each spring, and after a working one that closes the row."""
    bits = row.bits
    gaps = one_place = (1 << bits) - 1
    for size in reversed(row.groups):
        gaps = gaps << (size + 1) * bits | one_place
    runs = gaps ^ (1 << gaps.bit_length()) - 1
    counts = 1
    for spring in row.springs + ".":
        moved = counts << bits
        if spring == "?":
            counts = moved + (counts & gaps)
        elif spring == "#":
            counts = moved & runs
        else:
            counts = (moved + counts) & gaps
        yield counts
