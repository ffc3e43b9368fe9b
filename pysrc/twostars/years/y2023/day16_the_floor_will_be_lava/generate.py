"""A square with a mirror in its top left corner, from which the light spreads far."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry, scatter

from .beams import lit_by
from .solution import entries


def generate(rng: Random, size: int, rare: bool) -> str:
    weights = dict.fromkeys("|-/\\", 1) | {".": min(35, 4 + size)}

    def attempt() -> Grid:
        floor = scatter(rng, size + 2 * rare, size, weights)
        return floor if rare else floor.painted({"\\": [floor.cell((0, 0))]})

    def fit(floor: Grid) -> bool:
        return floor.rows()[0].strip(".") != "" and lit_by(floor, entries(floor)[0]) > size**2 / 3

    return lines(retry(attempt, fit).rows())


def rarity(floor: Grid) -> str | None:
    if floor[floor.cell((0, 0))] != "\\":
        return "a top left tile that is not the mirror \\"
    return None if floor.width == floor.height else "a contraption that is not square"
