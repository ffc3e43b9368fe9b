"""A sparse square of galaxies, with a few rows and columns kept empty."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    sky = Grid.filled(size + 3 * rare, size)
    columns, rows = _used(rng, sky.width), _used(rng, sky.height)
    corners = [(0, rng.choice(rows)), (sky.width - 1, rng.choice(rows))]
    others = [(rng.choice(columns), rng.choice(rows)) for _ in range(size // 4 + size**2 // 47)]
    return lines(sky.painted({"#": map(sky.cell, corners + others)}).rows())


def rarity(sky: Grid) -> str | None:
    if sky.count("#") < 2:
        return "no pair of galaxies"
    if all("#" in row for row in sky.rows()) or all("#" in column for column in sky.columns()):
        return "no empty row, or no empty column"
    return None if sky.width == sky.height else "an image that is not square"


def _used(rng: Random, count: int) -> list[int]:
    empty = rng.sample(range(1, count - 1), 1 + count // 30)
    return [line for line in range(count) if line not in empty]
