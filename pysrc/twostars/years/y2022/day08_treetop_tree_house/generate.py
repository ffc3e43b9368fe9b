"""A square forest whose trees grow taller toward the middle."""

from math import hypot
from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    def height(x: int, y: int) -> int:
        if size < 12:
            return rng.randrange(10)
        tallest = min(9, round(11 - 13 * hypot(x / size - 0.5, y / size - 0.5)))
        return rng.randint(max(0, tallest - 4), tallest)

    return lines("".join(str(height(x, y)) for x in range(size + rare)) for y in range(size))


def rarity(forest: Grid) -> str | None:
    if forest.width != forest.height:
        return "a forest that is not square"
    return "no tree off the edge" if forest.width < 3 else None
