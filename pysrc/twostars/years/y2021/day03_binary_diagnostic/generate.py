"""Different numbers of 12 bits, with a majority in every column and a minority at every sieving."""

from itertools import pairwise
from random import Random

from twostars.making import lines, retry

from .solution import part1, sieve


def generate(rng: Random, size: int, rare: bool) -> str:
    bits = 13 if rare else 12
    count = size | (size < 100)  # an even handful would nearly always tie in some column
    return lines(
        retry(
            lambda: [f"{number:0{bits}b}" for number in rng.sample(range(2**bits), count)],
            lambda numbers: part1(numbers) and (rare or not rarity(numbers)),
        )
    )


def rarity(numbers: list[str]) -> str | None:
    if len(numbers[0]) != 12:
        return "numbers that do not have 12 bits"
    if len(set(numbers)) < len(numbers):
        return "a number that comes twice"
    stuck = any(a == b for a, b in pairwise([numbers, *sieve(numbers, common=False)]))
    return "a column in which all the numbers left agree" if stuck else None
