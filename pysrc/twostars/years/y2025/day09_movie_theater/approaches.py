from itertools import combinations_with_replacement
from math import comb

from twostars.lib.points import Point, corners
from twostars.progress import counted
from twostars.spec import Approach

from .floor import BARE, squeezed
from .solution import area


def every_pair(tiles: list[Point]) -> int:
    pairs = counted(combinations_with_replacement(tiles, 2), comb(len(tiles) + 1, 2))
    return max(area(one, other) for one, other in pairs)


def every_rectangle(tiles: list[Point]) -> int:
    rows, places = squeezed(tiles)

    def covered(one: Point, other: Point) -> bool:
        low, high = corners([places[one], places[other]])
        return all(BARE not in row[low.x : high.x + 1] for row in rows[low.y : high.y + 1])

    pairs = counted(combinations_with_replacement(tiles, 2), comb(len(tiles) + 1, 2))
    return max(area(one, other) for one, other in pairs if covered(one, other))


APPROACHES = (
    Approach(
        "every-rectangle",
        "Look over every rectangle",
        "O(n³) row searches",
        "Tries every pair of tiles, and reads each rectangle off the squeezed floor, row by row.",
        every_pair,
        every_rectangle,
    ),
)
