"""Tile by tile, or the whole floor at once."""

import re
from collections import Counter
from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.limits import Limit
from twostars.progress import share, tracked
from twostars.spec import Approach

from .patches import Tile

STEPS = {"e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1), "ne": (1, -1)}
BLACK = Limit(500_000, "This approach holds at most {} black tiles.")


def walk(path: str) -> Iterator[Tile]:
    """The tiles that a path steps on."""
    x = y = 0
    for dx, dy in map(STEPS.__getitem__, re.findall("[ns]?[ew]", path)):
        x, y = x + dx, y + dy
        yield x, y


def flipped(paths: list[str]) -> set[Tile]:
    black: set[Tile] = set()
    for path in paths:
        black ^= {last(walk(path))}
    return black


def tile_by_tile(paths: list[str], *, days: int) -> int:
    black = flipped(paths)
    for day in range(days):
        BLACK.check(len(black))
        with share((day / days) ** 3, ((day + 1) / days) ** 3):
            near = Counter((x + dx, y + dy) for x, y in tracked(black) for dx, dy in STEPS.values())
        black = {tile for tile, n in near.items() if n == 2 or (n == 1 and tile in black)}
    return len(black)


APPROACHES = (
    Approach(
        "cell-by-cell",
        "Tile by tile",
        "O(days³)",
        "Walks each path. Every day, each black tile adds one to the count of its six neighbours.",
        lambda paths: len(flipped(paths)),
        tile_by_tile,
    ),
)
