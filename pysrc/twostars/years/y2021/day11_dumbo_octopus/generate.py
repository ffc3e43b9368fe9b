"""Octopuses that first flash together after step 100 and by step 1,000. Many grids never do."""

from itertools import islice
from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry, scatter

from .solution import ZERO, evolve


def generate(rng: Random, size: int, rare: bool) -> str:
    width, weights = size - 3 * rare, dict.fromkeys("12345678" + "09" * rare, 1)
    cavern = retry(lambda: scatter(rng, width, size, weights), lambda made: _together(made) > 100)
    return lines(cavern.rows())


def rarity(cavern: Grid) -> str | None:
    if (cavern.width, cavern.height) != (10, 10):
        return "a grid that is not 10 by 10"
    return None if _together(cavern) > 100 else "no first flash of all from step 101 to 1,000"


def _together(cavern: Grid) -> int:
    steps = enumerate(islice(evolve(cavern), 1_000), 1)
    return next((n for n, levels in steps if levels.count(ZERO) == cavern.width * cavern.height), 0)
