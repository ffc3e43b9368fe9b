"""A square in which each light is on with an even chance."""

from collections.abc import Iterator
from random import Random

from twostars.making import lines

from .solution import Rows


def generate(rng: Random, size: int, rare: bool) -> str:
    width = size + rng.choice((-1, 1)) * rare
    return lines("".join(rng.choices(".#", k=width)) for _ in range(size))


def rarity(rows: Rows) -> str | None:
    return None if len(rows) == len(rows[0]) else "a grid that is not square"


def shrinks(text: str) -> Iterator[str]:
    """Smaller squares, from two opposite corners."""
    rows = text.split()
    for side in (len(rows) // 2, len(rows) - 1):
        if side > 1:
            yield lines(row[:side] for row in rows[:side])
            yield lines(row[-side:] for row in rows[-side:])
