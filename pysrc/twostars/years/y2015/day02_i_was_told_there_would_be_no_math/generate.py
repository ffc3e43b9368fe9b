"""Sides from 1 to 30, of which two are often equal."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_box(rng) for _ in range(size))


def _box(rng: Random) -> str:
    sides = rng.choices(range(1, 31), k=3)
    return "x".join(map(str, rng.choices(sides, k=3) if rng.random() < 0.15 else sides))
