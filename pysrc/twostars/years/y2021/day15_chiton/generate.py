"""A square of risks with many ones and nines, so that the best way sometimes turns back."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, scatter

from .solution import RISKS

WEIGHTS = dict(zip(RISKS, (5, 3, 2, 2, 2, 2, 3, 5, 9)))


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(scatter(rng, size + 2 * rare, size, WEIGHTS).rows())


def rarity(cave: Grid) -> str | None:
    return None if cave.width == cave.height else "a cave that is not square"
