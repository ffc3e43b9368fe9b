"""Tile by tile, or the whole floor at once."""

import re
from collections import Counter
from collections.abc import Iterator

from twostars.errors import TooLarge
from twostars.progress import share, tracked
from twostars.spec import Approach

from .solution import STEPS, Tile

MOST_BLACK = 500_000


def walk(path: str) -> Iterator[Tile]:
    """The tiles that a path steps on."""
    x = y = 0
    for dx, dy in map(STEPS.__getitem__, re.findall("[ns]?[ew]", path)):
        x, y = x + dx, y + dy
        yield x, y


def flipped(paths: list[str]) -> set[Tile]:
    black: set[Tile] = set()
    for path in paths:
        *_, end = walk(path)
        black ^= {end}
    return black


def tile_by_tile(paths: list[str], *, days: int) -> int:
    black = flipped(paths)
    for day in range(days):
        if len(black) > MOST_BLACK:
            raise TooLarge(f"This approach holds at most {MOST_BLACK:,} black tiles.")
        with share((day / days) ** 3, ((day + 1) / days) ** 3):
            near = Counter((x + dx, y + dy) for x, y in tracked(black) for dx, dy in STEPS.values())
        black = {
            tile for tile, count in near.items() if count == 2 or (count == 1 and tile in black)
        }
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
