"""A plain with pits that have no way out, and a hill that is climbed in a spiral, with one dip."""

from itertools import accumulate, product
from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import EAST, ORIGIN
from twostars.making import lines, partition, retry

from .solution import part1, part2

ACROSS, DOWN = 6, 5  # terraces


def generate(rng: Random, size: int, rare: bool) -> str:
    hill = retry(lambda: _landscape(rng, size, rare), part1 if rare else _has_a_better_start)
    return lines(hill.rows())


def _landscape(rng: Random, size: int, rare: bool) -> Grid:
    width = rng.randint(size * 3 // 2 + 1, size * 4 + 1)
    rows = [["c"] * width for _ in range(size)]
    for _ in range(width * size // 28):
        left, top = rng.randrange(width), rng.randrange(size)
        for x, y in product(range(rng.randint(2, 4)), range(rng.randint(2, 4))):
            rows[min(size - 1, top + y)][min(width - 1, left + x)] = rng.choice("aab"[: 2 + rare])
    for row in rows:
        row[:2] = "ab"
    rows[size // 2][0] = "S"
    wide, tall = max(ACROSS, size * 4 // 5), max(DOWN, size * 3 // 4)
    xs = list(accumulate(partition(rng, wide, ACROSS), initial=width - wide - 1))
    ys = list(accumulate(partition(rng, tall, DOWN), initial=(size - tall) // 2))
    heights, dip = "ccdefghijklmnopqrstuvwxyyz", rng.randint(12, 20)
    heights = heights[: dip + 1] + heights[dip - 2] + heights[dip - 2 :]
    free, at, heading = set(product(range(ACROSS), range(DOWN))), ORIGIN, EAST
    for height in heights:
        terrace = list(product(range(xs[at.x], xs[at.x + 1]), range(ys[at.y], ys[at.y + 1])))
        for x, y in terrace:
            rows[y][x] = height
        free.remove(at)
        heading = heading if at + heading in free else heading.turned(1)
        at += heading
    x, y = rng.choice(terrace)
    rows[y][x] = "E"
    return Grid(rows)


def rarity(hill: Grid) -> str | None:
    usual = all(row[:2] in ("ab", "Sb") and row.count("b") == 1 for row in hill.rows())
    if not usual:
        return "low ground other than a column of a and then one of b"
    return None if _has_a_better_start(hill) else "no better start than S"


def _has_a_better_start(hill: Grid) -> bool:
    return part2(hill) < part1(hill)
