"""Basins that grow uphill from their low points, and always leave nines between them."""

from random import Random

from twostars.lib.grids import Cell, Grid
from twostars.making import lines, retry

from .solution import flooded, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(retry(lambda: _floor(rng, size), part2).rows())


def rarity(floor: Grid) -> str | None:
    walled = flooded(floor, uphill=False)
    return None if walled else "ground between nines that does not have exactly one low point"


def _floor(rng: Random, size: int) -> Grid:
    floor = Grid.filled(size, size, "9")
    lows = rng.sample(floor.cells(), 4 + size * size // 42)
    queue = [(low, low, rng.choice([0, 0, 1, 2, 3, 5])) for low in lows]
    owners: dict[Cell, Cell] = {}
    marks: dict[str, list[Cell]] = {}
    for at, low, height in queue:
        around = floor.around(at)
        if height < 9 and at not in owners and all(owners.get(n, low) == low for n in around):
            owners[at] = low
            marks.setdefault(str(height), []).append(at)
            queue += [(near, low, height + rng.choice([1, 1, 1, 2])) for near in around]
    return floor.painted(marks)
