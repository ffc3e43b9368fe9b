"""The nine kinds of round, some far more common than others."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    kinds = [f"{theirs} {advice}" for theirs in "ABC" for advice in "XYZ"]
    return lines(rng.choices(kinds, [rng.randint(1, 12) for _ in kinds], k=size))
