"""Sizes from 1 to 50, some of them twice, of which a few are sure to hold the eggnog."""

from random import Random

from twostars.making import lines, partition, retry

from .meta import META
from .solution import part1

LITRES = META.defaults(1)["litres"]


def generate(rng: Random, size: int, rare: bool) -> str:
    largest = LITRES if rare else 50
    count = min(size, rng.randint(4, 6))
    sizes = retry(lambda: partition(rng, LITRES, count), lambda sizes: max(sizes) <= largest)
    while len(sizes) < size:
        sizes.append(rng.choice(sizes) if rng.random() < 0.25 else rng.randint(1, largest))
    return lines(rng.sample(sizes, size))


def rarity(sizes: list[int]) -> str | None:
    if max(sizes) > 50:
        return "a container of over 50 litres"
    return None if part1(sizes, litres=LITRES) else "no way to hold the eggnog"
