"""Any word will do."""

from random import Random

from twostars.making import lines, names


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(names(rng, 1, size))
