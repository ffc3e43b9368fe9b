"""Paths that wind up to 9 and down to 0 again, packed side by side so that they branch."""

from random import Random

from twostars.lib.grids import Cell, Grid
from twostars.making import lines, retry

from .solution import part1


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(retry(lambda: _land(rng, size + 2 * rare, size), part1).rows())


def _land(rng: Random, width: int, height: int) -> Grid:
    land = Grid.filled(width, height)
    heights: dict[Cell, int] = {}
    for at in rng.sample(land.cells(), width * height):
        if at in heights:
            continue
        beside = [heights[near] for near in land.around(at) if near in heights]
        phase = rng.choice(beside) * rng.choice([1, -1]) + 1 if beside else 0
        ways = [at]
        while ways:
            at = rng.choice(ways)
            heights[at] = 9 - abs(9 - phase % 18)
            phase += 1
            ways = [near for near in land.around(at) if near not in heights]
    return land.with_cells("".join(str(heights.get(cell, ".")) for cell in range(len(land))))


def rarity(land: Grid) -> str | None:
    if "." in land:
        return "a dot in place of a height"
    return None if land.width == land.height else "a map that is not square"
