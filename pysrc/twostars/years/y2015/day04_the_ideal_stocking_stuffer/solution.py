"""The Ideal Stocking Stuffer: a hash gives no hint of the next, so all that helps is speed."""

from collections.abc import Iterable

from twostars.lib.mining import Burst, bursts, chance
from twostars.progress import report
from twostars.text import Text, lone_word

from .meta import NUMBERS


def parse(text: Text) -> str:
    return lone_word.key(text)


def part1(key: str, *, zeros: int) -> int:
    return lowest(bursts(key, zeros, NUMBERS), zeros)


def part2(key: str, *, zeros: int) -> int:
    return part1(key, zeros=zeros)


def lowest(search: Iterable[Burst], zeros: int) -> int:
    """The first positive number that a search finds."""
    for tried, finds in search:
        if positive := [find.number for find in finds if find.number]:
            return positive[0]
        report(int(chance(tried, 16**zeros) * 10**15), 10**15 + 1)
    raise NUMBERS.error()
