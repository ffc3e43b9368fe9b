"""Lanternfish: only how many fish have each timer matters, not which they are."""

from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.text import Text


def parse(text: Text) -> list[int]:
    return text.integers(0, 8, wrapped=True)


def part1(timers: list[int], *, days: int) -> int:
    return sum(last(censuses(timers, days)))


def part2(timers: list[int], *, days: int) -> int:
    return part1(timers, days=days)


def censuses(timers: list[int], days: int) -> Iterator[list[int]]:
    """How many fish have each timer, at first and after each day."""
    counts = [timers.count(timer) for timer in range(9)]
    yield counts
    for _ in range(days):
        parents = counts[0]
        counts = [*counts[1:], parents]
        counts[6] += parents
        yield counts
