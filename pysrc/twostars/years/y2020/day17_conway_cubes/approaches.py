"""From visiting every cube of a growing box to one bitboard for each kind of slice."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod

from twostars.limits import Limit
from twostars.progress import counted, share, tracked
from twostars.spec import Approach

Cube = tuple[int, ...]
Cycle = Callable[[set[Cube]], set[Cube]]
CUBES = Limit(2_000_000, "In a cycle, this approach looks at no more than {} cubes.")


def block(cube: Cube) -> "product[Cube]":
    """The cube and its neighbours."""
    return product(*((c - 1, c, c + 1) for c in cube))


def lives(is_active: bool, in_block: int) -> bool:
    neighbours = in_block - is_active
    return neighbours in (2, 3) if is_active else neighbours == 3


def whole_box(active: set[Cube]) -> set[Cube]:
    sides = [range(min(axis) - 1, max(axis) + 2) for axis in zip(*active)]
    CUBES.check(size := prod(map(len, sides)))
    return {
        cube
        for cube in counted(product(*sides), size)
        if lives(cube in active, sum(map(active.__contains__, block(cube))))
    }


def set_of_points(active: set[Cube]) -> set[Cube]:
    counts: Counter[Cube] = Counter()
    for cube in tracked(active):
        CUBES.check(len(counts) + 3 ** len(cube))
        counts.update(block(cube))
    return {cube for cube, count in counts.items() if lives(cube in active, count)}


def booted(cycle: Cycle, rows: list[str], *, dimensions: int, cycles: int) -> int:
    flat = (0,) * (dimensions - 2)
    active = {(x, y, *flat) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"}
    for done in range(cycles):
        if active:
            with share((done / cycles) ** dimensions, ((done + 1) / cycles) ** dimensions):
                active = cycle(active)
    return len(active)


APPROACHES = (
    Approach(
        "growing-box",
        "Every cube in a box",
        "O(cycles × volume × 3^dimensions)",
        "Grows a box by a layer on every side, and counts the neighbours of each cube in it.",
        partial(booted, whole_box),
        partial(booted, whole_box),
    ),
    Approach(
        "set-of-points",
        "Set of points",
        "O(cycles × active cubes × 3^dimensions)",
        "Only active cubes are stored, and each adds one to the count of every neighbour.",
        partial(booted, set_of_points),
        partial(booted, set_of_points),
    ),
)
