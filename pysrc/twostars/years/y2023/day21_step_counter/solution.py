"""Step Counter: a plot is reached if its distance is at most the steps, and as odd or even."""

from twostars.lib.grids import Grid
from twostars.progress import counted
from twostars.text import Text

from .meta import SIDE, WALK
from .tiling import from_start, has_clear_border, kinds


def parse(text: Text) -> Grid:
    garden = text.grid(".#", once="S")
    SIDE.check(max(garden.width, garden.height))
    return garden


def part1(garden: Grid, *, steps: int) -> int:
    if steps and is_stuck(garden):
        return 0
    rings = zip(range(steps + 1), counted(from_start(garden), min(steps + 1, len(garden))))
    return sum(ring.bit_count() for distance, ring in rings if (steps - distance) % 2 == 0)


def part2(garden: Grid, *, steps: int) -> int:
    if steps and is_stuck(unrolled(garden, 1)):
        return 0
    if not has_clear_border(garden):
        return part1(unrolled(garden, steps), steps=steps)
    return sum(kind.reached(steps, garden.width) for kind in kinds(garden))


def is_stuck(garden: Grid) -> bool:
    """With no first step to take, there is no stepping to and fro either."""
    return not garden.around(garden.find("S"), but="#")


def unrolled(garden: Grid, steps: int) -> Grid:
    """As much of the endless garden as lies within some steps of the start."""
    WALK.check(steps)
    x, y = garden.point(garden.find("S"))
    reach = range(-steps, steps + 1)
    rows = [row.replace("S", ".") for row in garden.rows()]
    rows = ["".join(row[(x + dx) % garden.width] for dx in reach) for row in rows]
    wide = Grid(rows[(y + dy) % garden.height] for dy in reach)
    return wide.painted({"S": [wide.cell((steps, steps))]})
