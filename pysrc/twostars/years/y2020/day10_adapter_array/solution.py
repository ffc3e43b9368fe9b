"""Adapter Array: the ways to reach an adapter are the ways to reach the three ratings below it."""

from collections.abc import Iterator
from itertools import pairwise

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import ADAPTERS

Chain = list[int]  # the outlet, every adapter in order, then the device


def parse(text: Text) -> Chain:
    adapters = sorted(text.distinct_integers(minimum=1))
    return [0, *adapters, adapters[-1] + 3]


def part1(chain: Chain) -> int:
    gaps = gaps_in(chain)
    if max(gaps) > 3:
        rating = chain[gaps.index(max(gaps))]
        raise NoAnswer(f"No adapter fits on {rating} jolts, so no chain uses every adapter.")
    return gaps.count(1) * gaps.count(3)


def part2(chain: Chain) -> int:
    return last(ways(chain))


def gaps_in(chain: Chain) -> list[int]:
    return [high - low for low, high in pairwise(chain)]


def ways(chain: Chain) -> Iterator[int]:
    """For each link of the chain, the number of ways to reach it from the outlet."""
    ADAPTERS.check(len(chain) - 2)
    within_reach = {0: 1}
    for rating in tracked(chain):
        within_reach = {low: count for low, count in within_reach.items() if rating - low <= 3}
        within_reach[rating] = sum(within_reach.values())
        yield within_reach[rating]
