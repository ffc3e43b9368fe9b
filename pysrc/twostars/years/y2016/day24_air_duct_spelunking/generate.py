"""A walled maze with many loops, and the points 0 to 7 in its rooms."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, maze

from .solution import points

USUAL = "01234567"


def generate(rng: Random, size: int, rare: bool) -> str:
    down = max(3, size * 2 // 9)
    ducts = maze(rng, size, down, loops=0.25)
    rooms = [ducts.cell((2 * x + 1, 2 * y + 1)) for x in range(size) for y in range(down)]
    digits = USUAL[: rng.randint(1, 6)] if rare else USUAL
    places = rng.sample(rooms, len(digits))
    return lines(ducts.painted({digit: [at] for digit, at in zip(digits, places)}).rows())


def rarity(ducts: Grid) -> str | None:
    if "".join(ducts[cell] for cell in points(ducts)) != USUAL:
        return "other points than 0 to 7"
    rows, columns = ducts.rows(), ducts.columns()
    return (
        "a gap in the outer wall"
        if (rows[0] + rows[-1] + columns[0] + columns[-1]).strip("#")
        else None
    )
