"""A square maze with some loops, from the bottom left corner to the top right."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, maze


def generate(rng: Random, size: int, rare: bool) -> str:
    walls = maze(rng, size // 2, size // 2, loops=0.06 if size > 60 else 0.3)
    start, end = rng.sample(walls.cells("."), 2) if rare else _corners(walls)
    return lines(walls.painted({"S": [start], "E": [end]}).rows())


def rarity(walls: Grid) -> str | None:
    rows, columns = walls.rows(), walls.columns()
    if (rows[0] + rows[-1] + columns[0] + columns[-1]).strip("#"):
        return "a gap in the outer wall"
    if (walls.index("S"), walls.index("E")) != _corners(walls):
        return "a start or an end away from its corner"
    return None if walls.width == walls.height else "a maze that is not square"


def _corners(walls: Grid) -> tuple[int, int]:
    return walls.cell((1, walls.height - 2)), walls.cell((walls.width - 2, 1))
