"""Crabs that crowd toward the low end, so that the median and the mean lie apart."""

from random import Random
from statistics import median_low

from twostars.making import retry


def generate(rng: Random, size: int, rare: bool) -> str:
    width = 2 * size + 10
    crabs = retry(
        lambda: [int(rng.random() * rng.random() * width) for _ in range(size)],
        lambda crabs: rare or not rarity(crabs),
    )
    return ",".join(map(str, crabs)) + "\n"


def rarity(crabs: list[int]) -> str | None:
    furthest = max(median_low(crabs), sum(crabs) // len(crabs) + 1)
    return "a best position as far out as the last crab" if furthest >= max(crabs) else None
