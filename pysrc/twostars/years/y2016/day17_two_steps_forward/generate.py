"""A passcode with one shortest path to the vault, and at real size with a long one too."""

from random import Random

from twostars.making import lines, names, retry

from .meta import META
from .solution import part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(passcode: str) -> bool:
        return bool(part1(passcode)) and (size < META.size.real or part2(passcode) > 200)

    return lines([retry(lambda: names(rng, 1, size)[0], fit)])
