"""Random bits."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    return "".join(rng.choices("01", k=size)) + "\n"
