"""Positive numbers of up to 20 digits."""

from random import Random

from twostars.making import lines

from .solution import SYMBOLS, value


def generate(rng: Random, size: int, rare: bool) -> str:
    lengths = [min(19, size), *(rng.randrange(min(19, 3 * size)) for _ in range(size - 1))]
    return lines(
        rng.choice("12-=" if rare else "12") + "".join(rng.choices(SYMBOLS, k=length))
        for length in rng.sample(lengths, size)
    )


def rarity(numbers: list[str]) -> str | None:
    if min(map(value, numbers)) <= 0:
        return "a number that is not positive"
    return "a number of over 20 digits" if max(map(len, numbers)) > 20 else None
