"""Different weights in rising order that split into three groups and into four.

Lists of about real size hold 1 and primes, as real ones do. Short ones of those seldom split.
"""

from contextlib import suppress
from math import prod
from random import Random

from twostars.errors import PuzzleError
from twostars.making import lines, retry

from .solution import best_load, fronts, packer_for

PRIMES_FROM = 20  # packages
REAL_STOCK = 31  # 1 and the primes up to 113
POOL = [n for n in range(1, 200) if all(n % d for d in range(2, n))]


def generate(rng: Random, size: int, rare: bool) -> str:
    def draw() -> list[int]:
        if size >= PRIMES_FROM:
            stock = REAL_STOCK if size <= REAL_STOCK - 2 and not rare else size + 5
            return [1, *rng.sample(POOL[1:stock], size - 1)]
        return rng.sample(range(1, 2 * size + 4 * rare), size)

    def make() -> list[int]:
        return sorted(retry(draw, lambda weights: sum(weights) % 12 == 0))

    def splits(weights: list[int]) -> bool:
        return all(best_load(weights, groups) for groups in (4, 3))

    if not rare:
        return lines(retry(make, lambda weights: splits(weights) and not rarity(weights)))
    lists = (retry(make, splits) for _ in range(20 if size < PRIMES_FROM else 1))
    return lines(max(lists, key=lambda weights: bool(rarity(weights))))


def rarity(weights: list[int]) -> str | None:
    if len(set(weights)) < len(weights):
        return "two packages of the same weight"
    if weights != sorted(weights):
        return "weights that are not in rising order"
    for groups in (3, 4):
        with suppress(PuzzleError):
            front = best_load(weights, groups)[0]
            if prod(front) != prod(next(fronts(packer_for(weights, groups), weights, groups))):
                return "a best-looking first group that leaves the rest unbalanced"
    return None
