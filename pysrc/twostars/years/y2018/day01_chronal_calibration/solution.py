"""Chronal Calibration: every pass is the first pass again, shifted by the sum of the changes.

So one frequency can drift onto another only if both leave the same remainder on division by that
sum, and it reaches the nearest such one first. No second pass is ever made. Assumes nothing.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.text import Text

Changes = list[int]


class Repeat(NamedTuple):
    """After so many whole passes and so many more changes, a frequency comes again."""

    passes: int
    changes: int
    frequency: int


def parse(text: Text) -> Changes:
    return text.integers()


def part1(changes: Changes) -> int:
    return sum(changes)


def part2(changes: Changes) -> int:
    return first_repeat(changes).frequency


def first_repeat(changes: Changes) -> Repeat:
    first_pass: dict[int, int] = {}
    for index, frequency in enumerate(accumulate(changes, initial=0)):
        if frequency in first_pass:
            return Repeat(0, index, frequency)
        first_pass[frequency] = index
    drift, _ = first_pass.popitem()
    if soonest := min(meetings(first_pass, drift), default=None):
        return soonest
    raise NoAnswer(
        f"No frequency ever repeats. Each pass shifts them all by {drift:+}, "
        "and no two in the first pass are a multiple of that apart."
    )


def meetings(first_pass: dict[int, int], drift: int) -> Iterator[Repeat]:
    """When each frequency of the first pass drifts onto the next one in its way."""
    behind: dict[int, int] = {}
    for frequency in sorted(first_pass, reverse=drift < 0):
        source = behind.get(frequency % drift)
        if source is not None:
            yield Repeat((frequency - source) // drift, first_pass[source], frequency)
        behind[frequency % drift] = frequency
