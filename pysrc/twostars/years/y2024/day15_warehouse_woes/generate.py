"""A walled square, a quarter of it boxes, with the robot in the middle and moves at random."""

from random import Random

from twostars.lib.idioms import batches
from twostars.making import lines, scatter

from .solution import Plan


def generate(rng: Random, size: int, rare: bool) -> str:
    inner = scatter(rng, size - 2 + 3 * rare, size - 2, {"#": 8, "O": 26, ".": 66})
    middle = inner.cell((size // 2 - 1, size // 2 - 1))
    rows = inner.painted({"O": [middle + 1], "@": [middle]}).rows()
    wall = "#" * (inner.width + 2)
    moves = "".join(rng.choices("^>v<", k=min(8 * size**2, 400 * size)))
    return lines([wall, *(f"#{row}#" for row in rows), wall, "", *batches(moves, 1_000)])


def rarity(plan: Plan) -> str | None:
    rows, columns = plan.warehouse.rows(), plan.warehouse.columns()
    if (rows[0] + rows[-1] + columns[-1]).strip("#"):
        return "a gap in the outer wall"
    return None if len(rows) == len(columns) else "a warehouse that is not square"
