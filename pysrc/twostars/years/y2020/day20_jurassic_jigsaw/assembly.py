"""Finds every way to lay square tiles in a square so that the edges that touch are equal.

The search goes in reading order, and backtracks. An edge that no other tile has must face
outwards, which in real inputs leaves one corner to start from and one choice at every step.
"""

from collections import Counter
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import report

from .meta import TRIES

Rows = list[str]
Tiles = dict[int, Rows]


class View(NamedTuple):
    """A tile in one of its eight orientations."""

    tile: int
    turn: int
    top: str
    right: str
    bottom: str
    left: str


def turned(rows: Rows, turn: int) -> Rows:
    """Bit 4 of `turn` swaps rows with columns, then bit 2 mirrors, and bit 1 turns upside down."""
    if turn & 4:
        cells, width = "".join(rows), len(rows[0])
        rows = [cells[x::width] for x in range(width)]
    if turn & 2:
        rows = [row[::-1] for row in rows]
    return rows[::-1] if turn & 1 else rows


def edges(rows: Rows) -> tuple[str, str, str, str]:
    """Top, right, bottom and left, each read rightwards or downwards."""
    cells, width = "".join(rows), len(rows)
    return rows[0], cells[width - 1 :: width], rows[-1], cells[::width]


def side_of(tiles: Tiles) -> int:
    if (side := isqrt(len(tiles))) ** 2 != len(tiles):
        raise NoAnswer(f"{len(tiles):,} tiles cannot make a square. Is one missing?")
    return side


def with_top(tile: int, rim: tuple[str, str, str, str], edge: str) -> Iterator[View]:
    """The orientations of a tile that put `edge` at the top."""
    top, right, bottom, left = rim
    for turn, (a, b, c, d) in ((0, rim), (4, (left, bottom, right, top))):
        if edge == a:
            yield View(tile, turn, a, b, c, d)
        if edge == c:
            yield View(tile, turn + 1, c, b[::-1], a, d[::-1])
        if edge[::-1] == a:
            yield View(tile, turn + 2, edge, d, c[::-1], b)
        if edge[::-1] == c:
            yield View(tile, turn + 3, edge, d[::-1], a[::-1], b[::-1])


def transposed(view: View) -> View:
    tile, turn, top, right, bottom, left = view
    return View(tile, (4, 6, 5, 7, 0, 2, 1, 3)[turn], left, bottom, right, top)


def assemblies(tiles: Tiles) -> Iterator[list[View]]:
    """Each arrangement in reading order, at least once up to turning the whole of it."""
    side, rims = side_of(tiles), {tile: edges(rows) for tile, rows in tiles.items()}
    owners: dict[str, list[int]] = {}
    for tile, rim in rims.items():
        for edge in {*rim, *(edge[::-1] for edge in rim)}:
            owners.setdefault(edge, []).append(tile)
    lone = {edge for edge, having in owners.items() if len(having) == 1}
    outward = Counter(tile for tile, rim in rims.items() for edge in rim if edge in lone)
    placed: list[View] = []
    used: set[int] = set()
    tries = 0

    def starts() -> list[View]:
        """A tile with two lone edges that meet is a corner, so the picture can be turned to it."""
        for tile in (tile for tile, count in outward.items() if count >= 2):
            tops = (top for edge in rims[tile] for top in (edge, edge[::-1]))
            for view in (v for top in tops for v in with_top(tile, rims[tile], top)):
                if view.top in lone and view.left in lone:
                    return [view]
        return [
            view
            for edge, having in owners.items()
            for tile in having
            for view in with_top(tile, rims[tile], edge)
        ]

    def fitting() -> Iterator[View]:
        """What can go in the next place, given the tiles above it and to its left."""
        nonlocal tries
        y, x = divmod(len(placed), side)
        edge, left = placed[-side].bottom if y else placed[-1].right, placed[-1].right
        for tile in owners[edge]:
            tries += 1
            for view in () if tile in used else with_top(tile, rims[tile], edge):
                if not (x and y) or view.left == left:
                    yield view if y else transposed(view)

    if outward.total() > 4 * side:
        raise NoAnswer(
            f"{outward.total():,} edges match no other tile, but the rim has only {4 * side:,}."
        )
    choices, reported, most = [iter(starts())], 0, TRIES.most + 4 * len(tiles)
    while choices:
        if (view := next(choices[-1], None)) is None:
            choices.pop()
            if placed:
                used.remove(placed.pop().tile)
        elif len(placed) + 1 == len(tiles):
            yield [*placed, view]
            tries += len(tiles)
        else:
            placed.append(view)
            used.add(view.tile)
            choices.append(fitting())
        if (tries := tries + bool(view)) > most:
            raise TRIES.error()
        if tries > reported + 4096:
            report(reported := tries, most)
