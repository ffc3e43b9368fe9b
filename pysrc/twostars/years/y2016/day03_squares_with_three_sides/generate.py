"""Blocks of three rows whose columns are triangles, or nearly; some rows and columns lie flat."""

from random import Random

from twostars.making import lines

from .solution import Sides


def generate(rng: Random, size: int, rare: bool) -> str:
    highest = 999 if size > 30 else 12
    rows: list[Sides] = []
    for _ in range(size // 3):
        rows += zip(*(_sides(rng, highest) for _ in range(3)))
    return lines(f"{a:5}{b:5}{c:5}" for a, b, c in rows)


def _sides(rng: Random, highest: int) -> list[int]:
    a, b = rng.randint(1, highest), rng.randint(1, highest)
    c = rng.randint(max(1, abs(a - b) - 2), min(highest, a + b + 2))
    return rng.sample([a, b, c], 3)


def rarity(rows: list[Sides]) -> str | None:
    if len(rows) % 3:
        return "rows that do not come in threes"
    return (
        None if all(0 < side < 1_000 for row in rows for side in row) else "a side of 0 or over 999"
    )
