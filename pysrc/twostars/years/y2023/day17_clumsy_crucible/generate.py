"""A square city that loses the most heat in its middle, so that good routes bend round it."""

from math import hypot
from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    width = size + 3 * rare

    def loss(x: int, y: int) -> str:
        outward = hypot(x / (width - 1) - 0.5, y / (size - 1) - 0.5)
        lowest = max(1, round(5.5 - 10 * outward))
        return str(rng.randint(lowest, min(9, round(12 - 11 * outward))))

    return lines("".join(loss(x, y) for x in range(width)) for y in range(size))


def rarity(city: Grid) -> str | None:
    if "0" in city:
        return "a block that loses no heat"
    return None if city.width == city.height else "a city that is not square"
