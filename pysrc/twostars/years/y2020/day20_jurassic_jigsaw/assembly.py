"""Finds every way to lay square tiles in a square so that the edges that touch are equal.

The search goes in reading order, and backtracks. An edge that no other tile has must face
outwards, which in real inputs leaves one corner to start from and one choice at every step.
"""

from collections.abc import Iterator
from itertools import chain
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


def views_of(tile: int, rows: Rows) -> list[View]:
    """All eight, from the edges alone."""
    top, right, bottom, left = edges(rows)
    views = []
    for turn, (a, b, c, d) in ((0, (top, right, bottom, left)), (4, (left, bottom, right, top))):
        views += [
            View(tile, turn, a, b, c, d),
            View(tile, turn + 1, c, b[::-1], a, d[::-1]),
            View(tile, turn + 2, a[::-1], d, c[::-1], b),
            View(tile, turn + 3, c[::-1], d[::-1], a[::-1], b[::-1]),
        ]
    return views


def assemblies(tiles: Tiles) -> Iterator[list[View]]:
    """Each arrangement in reading order, at least once up to turning the whole of it."""
    side = side_of(tiles)
    views = {tile: views_of(tile, rows) for tile, rows in tiles.items()}
    owners: dict[str, list[int]] = {}
    for tile in tiles:
        for edge in {view.top for view in views[tile]}:
            owners.setdefault(edge, []).append(tile)
    lone = {edge for edge, having in owners.items() if len(having) == 1}
    outward = sum(edge in lone for rows in tiles.values() for edge in edges(rows))
    placed: list[View] = []
    used: set[int] = set()
    tries = 0

    def fitting() -> Iterator[View]:
        """What can go in the next place, given the tiles above it and to its left."""
        nonlocal tries
        y, x = divmod(len(placed), side)
        above, left = placed[-side].bottom if y else "", placed[-1].right if x else ""
        for tile in owners[above or left]:
            tries += 1
            for view in () if tile in used else views[tile]:
                if above in ("", view.top) and left in ("", view.left):
                    yield view

    if outward > 4 * side:
        raise NoAnswer(f"{outward:,} edges match no other tile, but the rim has only {4 * side:,}.")
    # A tile with two lone edges that meet is a corner, so the picture can be turned to it.
    every = list(chain(*views.values()))
    corners = [view for view in every if view.top in lone and view.left in lone]
    choices: list[Iterator[View]] = [iter(corners[:1] or every)]
    reported, most = 0, TRIES.most + 4 * len(tiles)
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
