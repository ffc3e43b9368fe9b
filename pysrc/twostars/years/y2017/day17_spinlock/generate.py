"""A number whose first digit is 3, as real ones have."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    unit = 10 ** (size - 1)
    return f"{rng.randrange(2) if rare else rng.randrange(3 * unit, max(10, 4 * unit))}\n"


def rarity(stride: int) -> str | None:
    return "fewer than two steps" if stride < 2 else None
