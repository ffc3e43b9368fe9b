from itertools import combinations
from math import comb

from twostars.lib.grids import Grid
from twostars.progress import counted
from twostars.spec import Approach

from .meta import PAIRED


def pair_by_pair(sky: Grid, *, growth: int = 2) -> int:
    PAIRED.check(sky.count("#"))
    rows = sky.rows()
    galaxies = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    columns_used, rows_used = {x for x, _ in galaxies}, {y for _, y in galaxies}

    def across(start: int, end: int, used: set[int]) -> int:
        return sum(1 if line in used else growth for line in range(*sorted((start, end))))

    pairs = counted(combinations(galaxies, 2), comb(len(galaxies), 2))
    return sum(across(x, u, columns_used) + across(y, v, rows_used) for (x, y), (u, v) in pairs)


APPROACHES = (
    Approach(
        "pair-by-pair",
        "Walk between every pair",
        "O(galaxies² × side)",
        "Steps from each galaxy to each other one, and pays more for an empty row or column.",
        pair_by_pair,
        pair_by_pair,
    ),
)
