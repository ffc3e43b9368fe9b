"""A number that part 2 never writes; with six digits, one in the range of real inputs."""

from random import Random

from twostars.making import retry

from .meta import META
from .solution import part2


def generate(rng: Random, size: int, rare: bool) -> str:
    low, high = (260_000, 370_000) if size == META.size.real else (10 ** (size - 1), 10**size)
    if rare:
        return f"{part2(rng.randrange(low, high) // 2)}\n"
    return f"{retry(lambda: rng.randrange(low, high), lambda number: not rarity(number))}\n"


def rarity(number: int) -> str | None:
    return "a number that part 2 writes itself" if part2(number - 1) == number else None
