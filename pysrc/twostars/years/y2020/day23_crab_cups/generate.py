"""A shuffled circle. Any order is valid, and 100 moves always meet the wrap below cup 1."""

from random import Random

from .circle import Labels


def generate(rng: Random, size: int, rare: bool) -> str:
    labels = rng.sample(range(1, size + 1), size)
    return ("" if size <= 9 else ",").join(map(str, labels)) + "\n"


def rarity(labels: Labels) -> str | None:
    return "labels of more than one digit" if len(labels) > 9 else None
