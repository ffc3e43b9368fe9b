"""A row of which about half is traps."""

from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    tiles = ["." if rare else "^", *rng.choices("." if rare else ".^", k=size - 1)]
    rng.shuffle(tiles)
    return "".join(tiles) + "\n"


def rarity(first: str) -> str | None:
    return None if "^" in first else "a row with no trap"
