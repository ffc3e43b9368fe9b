"""Adapter Array: the ways to reach an adapter are the ways to reach the three ratings below it.

Ratings only rise along a chain, so one pass in sorted order counts every arrangement. Assumes only
that no rating comes twice: gaps of 2 and runs of any length are fine.
"""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import pairwise

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import counted
from twostars.text import Text

Chain = list[int]
MOST_ADAPTERS = 100_000


def parse(text: Text) -> Chain:
    """The outlet, every adapter in order, then the device."""
    adapters = sorted(text.distinct_integers(minimum=1))
    return [0, *adapters, adapters[-1] + 3]


def part1(chain: Chain) -> int:
    for low, high in pairwise(chain):
        if high - low > 3:
            raise NoAnswer(
                f"Nothing bridges {low} to {high} jolts, so no chain uses every adapter."
            )
    gaps = Counter(high - low for low, high in pairwise(chain))
    return gaps[1] * gaps[3]


def part2(chain: Chain) -> int:
    [arrangements] = deque(counted(ways(chain), len(chain)), maxlen=1)
    return arrangements


def ways(chain: Chain) -> Iterator[int]:
    """For each link of the chain, the number of ways to reach it from the outlet."""
    if len(chain) - 2 > MOST_ADAPTERS:
        raise TooLarge(f"Part 2 takes at most {MOST_ADAPTERS:,} adapters, not {len(chain) - 2:,}.")
    recent = deque([(0, 1)], maxlen=3)
    yield 1
    for rating in chain[1:]:
        total = sum(count for lower, count in recent if rating - lower <= 3)
        recent.append((rating, total))
        yield total
