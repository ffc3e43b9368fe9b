"""Masses from 50,000 to 150,000."""

from random import Random

from twostars.making import lines

from .solution import fuel


def generate(rng: Random, size: int, rare: bool) -> str:
    masses = [rng.randrange(50_000, 150_000) for _ in range(size)]
    if rare:
        masses[rng.randrange(size)] = rng.randint(1, 8)
    return lines(masses)


def rarity(masses: list[int]) -> str | None:
    return "a module too light to need fuel" if fuel(min(masses)) <= 0 else None
