"""A distance for every pair of places, in the order of a triangular table."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from twostars.making import lines

from .solution import Atlas

NAMES = [a + b for a in ("Ash", "Fir", "Holly", "Moss") for b in ("ford", "wick", "mere", "by")]


def generate(rng: Random, size: int, rare: bool) -> str:
    pairs = list(combinations(rng.sample(NAMES, size), 2))
    if rare:
        pairs = rng.sample(pairs, len(pairs) - 1)
    return lines(f"{a} to {b} = {rng.randint(3, 150)}" for a, b in pairs)


def rarity(atlas: Atlas) -> str | None:
    if any(len(row) < len(atlas.names) - 1 for row in atlas.distances):
        return "two places with no distance between them"
    return None if all(all(row.values()) for row in atlas.distances) else "a distance of 0"


def shrinks(text: str) -> Iterator[str]:
    """Without one place."""
    rows = text.splitlines()
    for name in dict.fromkeys(name for row in rows for name in row.split()[:3:2]):
        yield lines(row for row in rows if name not in row.split())
