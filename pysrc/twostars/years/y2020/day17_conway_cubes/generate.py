"""A square with about half of its cubes active."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    height = isqrt(size)
    width = height + rare
    active = set(rng.sample(range(width * height), max(3, round(size * rng.uniform(0.4, 0.65)))))
    rows = (range(y * width, (y + 1) * width) for y in range(height))
    return lines("".join(".#"[cube in active] for cube in row) for row in rows)


def rarity(rows: list[str]) -> str | None:
    if len(rows) != len(rows[0]):
        return "a start that is not square"
    return None if any("#" in row for row in rows) else "no active cube"


def shrinks(text: str) -> Iterator[str]:
    """Without one active cube."""
    yield from (f"{text[:i]}.{text[i + 1 :]}" for i, cube in enumerate(text) if cube == "#")
