"""Two starting values."""

from random import Random

from twostars.making import lines

from .solution import Values


def generate(rng: Random, size: int, rare: bool) -> str:
    a, b = (rng.randrange(10 ** (size - 1), 10**size) for _ in "AB")
    return lines([f"Generator A starts with {0 if rare else a}", f"Generator B starts with {b}"])


def rarity(values: Values) -> str | None:
    return None if all(values) else "a generator that gives only 0"
