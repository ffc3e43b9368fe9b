"""Exact packing: the first free cell is covered by some present, or stays empty for good.

Cells are bits, numbered in rows along the region's shorter side, which keeps the edge between the
packed part and the rest short. Many packings then share an edge, and it is tried only once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.grids import Grid
from twostars.lib.idioms import last
from twostars.lib.points import Point, corners
from twostars.progress import report

from .meta import CELLS, TRIES


class Region(NamedTuple):
    width: int
    length: int
    counts: list[int]


class Placed(NamedTuple):
    """A present, and through `before` all that were placed earlier."""

    shape: int
    cell: int  # the first that it covers
    bits: int  # all that it covers, counted from that one
    before: "Placed | None"


def packed(shapes: list[Grid], region: Region) -> Placed | None:
    """The last present of a packing of one or more, if there is any."""
    placed, complete = last(attempts(shapes, region))
    return placed if complete else None


def attempts(shapes: list[Grid], region: Region) -> Iterator[tuple[Placed | None, bool]]:
    """Each packing that holds more presents than any before it, and whether it holds them all."""
    width, cells = min(region[:2]), region.width * region.length
    CELLS.check(cells)
    options = _options(shapes, width)
    spare = cells - sum(shape.count("#") * count for shape, count in zip(shapes, region.counts))
    fewest = sum(region.counts)
    tried: dict[tuple[int, int, tuple[int, ...]], int] = {}  # with how many cells to spare
    waiting: list[tuple[int, int, tuple[int, ...], int, Placed | None]]
    waiting = [(0, 0, tuple(region.counts), spare, None)]
    yield None, False
    for tries in range(TRIES.most):
        if not waiting or not fewest:
            return
        if not tries % 4_096:
            report(tries, TRIES.most)
        cell, taken, left, spare, placed = waiting.pop()
        if sum(left) < fewest:
            fewest = sum(left)
            yield placed, not fewest
        skipped = (taken ^ taken + 1).bit_length() - 1
        cell, taken = cell + skipped, taken >> skipped
        edge = cell % width, taken, left
        if tried.get(edge, -1) >= spare:
            continue
        tried[edge] = spare
        if spare:
            waiting.append((cell, taken | 1, left, spare - 1, placed))
        for shape, bits in options[cell % width]:
            if not bits & taken and left[shape] and cell + bits.bit_length() <= cells:
                fewer = (*left[:shape], left[shape] - 1, *left[shape + 1 :])
                waiting.append(
                    (cell, taken | bits, fewer, spare, Placed(shape, cell, bits, placed))
                )
    raise TRIES.error()


def covered(placed: Placed | None, region: Region) -> list[list[Point]]:
    """The cells of each present, in the order of their placing."""
    presents = []
    while placed:
        offsets = [bit for bit in range(placed.bits.bit_length()) if placed.bits >> bit & 1]
        spots = [divmod(placed.cell + offset, min(region[:2])) for offset in offsets]
        presents.append(
            [Point(*spot[:: 1 if region.width > region.length else -1]) for spot in spots]
        )
        placed = placed.before
    return presents[::-1]


def _options(shapes: list[Grid], width: int) -> list[list[tuple[int, int]]]:
    """For each column, the ways to lay a shape with its first cell there, the most compact last."""
    options: list[set[tuple[int, int]]] = [set() for _ in range(width)]
    for index, shape in enumerate(shapes):
        for turned in shape.orientations():
            points = [turned.point(cell) for cell in turned.cells("#")]
            points = [point - points[0] for point in points]
            low, high = corners(points)
            for column in range(-low.x, width - high.x):
                options[column].add((index, sum(1 << y * width + x for x, y in points)))
    return [sorted(ways, key=lambda way: way[::-1], reverse=True) for ways in options]
