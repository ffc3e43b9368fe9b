"""Ranges that lie apart, each round an invalid ID or a power of ten, and often ending on it."""

from itertools import pairwise
from random import Random

from twostars.lib.intervals import Span
from twostars.making import retry


def generate(rng: Random, size: int, rare: bool) -> str:
    ranges = [Span(rng.randint(1, 4), rng.randint(11, 23))] if size > 2 else []
    while len(ranges) < size:
        ranges.append(
            retry(lambda: _range(rng, size), lambda new: not any(new & r for r in ranges))
        )
    if rare:
        ranges.append(ranges[-1].shifted(1))
    rng.shuffle(ranges)
    return ",".join(f"{low}-{high}" for low, high in ranges) + "\n"


def _range(rng: Random, size: int) -> Span:
    digits = rng.randint(2, 6 if size < 25 else 10)
    width = rng.choice([width for width in range(1, digits) if digits % width == 0])
    middle = int(str(rng.randrange(10 ** (width - 1), 10**width)) * (digits // width))
    if rng.random() < 0.1:
        middle = 10 ** (digits - 1)
    reach = min(middle // 5, 200 if size < 25 else 100_000)
    below, above = rng.sample([0, *(rng.randint(1, reach) for _ in range(3))], 2)
    return Span(middle - below, middle + above)


def rarity(ranges: list[Span]) -> str | None:
    if any(one & other for one, other in pairwise(sorted(ranges))):
        return "ranges that overlap"
    if any(len(str(high)) > len(str(low)) + 1 or high - low > 10**6 for low, high in ranges):
        return "a very wide range"
    usual = all(low > 0 and high < 10**11 for low, high in ranges)
    return None if usual else "an ID of 0, or of over 11 digits"
