"""A square floor, two thirds of it rolls, from which some can be taken at once."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, scatter


def generate(rng: Random, size: int, rare: bool) -> str:
    floor = scatter(rng, size + 2 * rare, size, {"@": 0.65, ".": 0.35})
    return lines(floor.painted({"@": [floor.cell((rng.choice([0, size - 1]), 0))]}).rows())


def rarity(floor: Grid) -> str | None:
    return None if floor.width == floor.height else "a floor that is not square"
