"""The floor with each run of like rows or columns squeezed into one."""

import re
from collections.abc import Iterable
from itertools import pairwise

from twostars.lib.points import Point

BARE = "."
_UNREACHED = re.compile(rb"o+")


def squeezed(tiles: list[Point]) -> tuple[list[str], dict[Point, Point]]:
    """Its rows, with a bare margin all round, and the place in them of each red tile."""
    column, row = _ranks(tile.x for tile in tiles), _ranks(tile.y for tile in tiles)
    places = {tile: Point(column[tile.x], row[tile.y]) for tile in tiles}
    width, height = max(column.values()) + 2, max(row.values()) + 2
    floor = bytearray(b"o" * (width * height))
    loop = [places[tile].y * width + places[tile].x for tile in [*tiles, tiles[0]]]
    for low, high in map(sorted, pairwise(loop)):
        step = 1 if high - low < width else width
        floor[low : high + 1 : step] = b"#" * ((high - low) // step + 1)
    _flood(floor, width)
    return [floor[at : at + width].decode() for at in range(0, len(floor), width)], places


def _ranks(values: Iterable[int]) -> dict[int, int]:
    """A gap between two values keeps a rank of its own: it may hold bare tiles."""
    ranks: dict[int, int] = {}
    rank = -1
    for value in sorted(set(values)):
        rank += 1 if value - 1 in ranks else 2
        ranks[value] = rank
    return ranks


def _flood(floor: bytearray, width: int) -> None:
    """Mark as bare all that the margin reaches, a run of cells at a time."""
    seeds = [0]
    while seeds:
        seed = seeds.pop()
        if run := _UNREACHED.match(floor, seed):
            low, high = floor.rfind(b"#", 0, seed) + 1, run.end()
            floor[low:high] = BARE.encode() * (high - low)
            for step in (-width, width):
                seeds += [
                    near.start() for near in _UNREACHED.finditer(floor, low + step, high + step)
                ]
