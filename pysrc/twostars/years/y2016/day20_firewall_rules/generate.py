"""Ranges that touch, overlap and nest from the first address to the last, but for single gaps."""

from itertools import pairwise
from random import Random

from twostars.lib.intervals import Span
from twostars.making import lines, partition

from .meta import META
from .solution import allowed

HIGHEST = META.defaults(2)["highest"]


def generate(rng: Random, size: int, rare: bool) -> str:
    count = max(2, size // 2)
    ends = [0]
    for share in partition(rng, 2**28, count):
        ends.append(ends[-1] + 16 * share)
    joints = [1, *rng.choices([1, 0, -3], [5, 2, 13], k=count - 2)]  # the gap before a range
    rng.shuffle(joints)
    blocked = [
        Span(low + joint * (1 + rare), high - 1 - (rare and high > HIGHEST))
        for (low, high), joint in zip(pairwise(ends), [0, *joints])
    ]
    for low, high in rng.choices(blocked, k=size - count):
        blocked.append(Span(*sorted(rng.randint(low, high) for _ in range(2))))
    rng.shuffle(blocked)
    return lines(f"{low}-{high}" for low, high in blocked)


def rarity(blocked: list[Span]) -> str | None:
    if min(blocked).low or max(high for _, high in blocked) != HIGHEST:
        return "ranges that do not run from the first address to the last"
    sizes = {gap.size for gap in allowed(blocked, HIGHEST)}
    return None if sizes == {1} else "no gap, or one of several addresses"
