"""A square with about half of its cubes active."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from twostars.spec import Params

SMALL_SIZES = (4, 9, 16, 25)


def generate(rng: Random, size: int, rare: bool) -> str:
    height = isqrt(size)
    width = height + rare
    active = set(rng.sample(range(width * height), max(3, round(size * rng.uniform(0.4, 0.65)))))
    return _written(
        ["".join(".#"[y * width + x in active] for x in range(width)) for y in range(height)]
    )


def rarity(rows: list[str]) -> str | None:
    if len(rows) != len(rows[0]):
        return "a start that is not square"
    return None if any("#" in row for row in rows) else "no active cube"


def shrinks(text: str) -> Iterator[str]:
    """Without a row and a column, which keeps it square, or without an active cube."""
    rows = text.split()
    if len(rows) > 1:
        for kept in (rows[1:], rows[:-1]):
            yield _written([row[1:] for row in kept])
            yield _written([row[:-1] for row in kept])
    yield from (f"{text[:i]}.{text[i + 1 :]}" for i, cube in enumerate(text) if cube == "#")


def small_params(rng: Random, part: int) -> Params:
    dimensions = rng.randint(2, 4) + (part == 2)
    return {
        "dimensions": dimensions,
        "cycles": rng.randint(1, {2: 9, 3: 4, 4: 2, 5: 1}[dimensions]),
    }


def _written(rows: list[str]) -> str:
    return "\n".join(rows) + "\n"
