"""Movie Theater: only rows and columns with a red tile differ from their neighbours."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from twostars.lib.points import Point
from twostars.progress import tracked
from twostars.text import Text

from .floor import BARE, squeezed
from .meta import TILES

Rectangle = tuple[int, Point, Point]  # its area, and two opposite corners


def parse(text: Text) -> list[Point]:
    tiles = text.each("{x},{y}", Point)
    TILES.check(len(tiles))
    in_line = [a.x == b.x or a.y == b.y for a, b in pairwise([*tiles, tiles[0]])]
    text[1:].check(in_line[:-1], bool, "a tile in the row or column of the one before")
    if not in_line[-1]:
        message = "The last tile is not in line with the first. Was the paste cut off?"
        raise text.error(len(text) - 1, message)
    return tiles


def part1(tiles: list[Point]) -> int:
    return max(anywhere(tiles))[0]


def part2(tiles: list[Point]) -> int:
    return max(inside(tiles))[0]


def area(one: Point, other: Point) -> int:
    return (abs(one[0] - other[0]) + 1) * (abs(one[1] - other[1]) + 1)


def anywhere(tiles: list[Point]) -> Iterator[Rectangle]:
    """The largest rectangle from each outermost tile to those on the opposite side."""
    for down in (1, -1):
        opposite = outermost(tiles, -1, -down)
        for one in tracked(outermost(tiles, 1, down)):
            yield max((area(one, other), one, other) for other in opposite)


def outermost(tiles: list[Point], across: int, down: int) -> list[Point]:
    """The tiles that no other lies beyond, toward one corner of the floor."""
    stairs: list[Point] = []
    for tile in sorted(tiles, key=lambda tile: (tile.x * across, tile.y * down)):
        if not stairs or tile.y * down < stairs[-1].y * down:
            stairs.append(tile)
    return stairs


def inside(tiles: list[Point]) -> Iterator[Rectangle]:
    """The largest rectangle within the loop that has each tile as an upper corner."""
    rows, places = squeezed(tiles)
    reds = defaultdict(list)
    for tile, (x, y) in places.items():
        reds[y].append((x, tile))
    for one, (x, top) in tracked(places.items()):
        best = 1, one, one
        left, right = 0, len(rows[0]) - 1  # the nearest columns that have held a bare tile
        for y in range(top, len(rows)):
            row = rows[y]
            if row[x] == BARE:
                break
            if BARE in row[left + 1 : right]:
                left = max(left, row.rfind(BARE, 0, x))
                right = min(right, row.find(BARE, x))
            for column, other in reds[y]:
                if left < column < right and area(one, other) > best[0]:
                    best = area(one, other), one, other
        yield best
