"""Jurassic Jigsaw: look each next tile up by its edge, then slide the monster over a big integer.

Assumes only that the tiles are squares of one size. Where edges fit in several ways, every
arrangement is found, and they must all give the same answer.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import isqrt, prod

from twostars.errors import NoAnswer
from twostars.lib.idioms import agreed, batches
from twostars.text import Text

from .assembly import Rows, Tiles, View, assemblies, turned
from .meta import PICTURES
from .monsters import roughness

NO_FIT = "The tiles do not fit together into a square."
SEVERAL = "The tiles fit together in several ways, which give different answers."


def parse(text: Text) -> Tiles:
    """Each tile's rows, by its id."""
    starts = [i for i, line in enumerate(text.lines) if i == 0 or line[0] not in ".#"]
    width = len(text.lines[1]) if len(text) > 1 else 0
    tiles: Tiles = {}
    for start, stop in pairwise([*starts, len(text)]):
        tile = int(text.match(start, r"tile ?#?(\d+) ?:?", "“Tile N:” or a row of . and #")[0])
        rows = text.lines[start + 1 : stop]
        if tile in tiles:
            raise text.error(start, f"There is already a tile {tile}.")
        if set(map(len, rows)) != {width} or len(rows) != width or "".join(rows).strip(".#"):
            refuse(text[start : stop + 1], len(rows), width)
        tiles[tile] = rows
    return tiles


def refuse(text: Text, height: int, width: int) -> None:
    """Name the fault in a tile, given its lines and the one after them."""
    if height:
        width = width or len(text.lines[1])
        if len(text[1 : height + 1].rows(".#")[0]) != width:
            raise text.expected(1, f"a row of {width} cells")
    if height > width:
        raise text.expected(width + 1, f"the next tile after {width} rows")
    if len(text) > height + 1 and not text.lines[-1].startswith("tile"):
        raise text.expected(height + 1, "a row of . and #")
    raise text.error(height, f"Expected a square tile, but it ends after {height} rows.")


def part1(tiles: Tiles) -> int:
    products = (corner_product([view.tile for view in laid]) for laid in assemblies(tiles))
    return agreed(products, NO_FIT, SEVERAL)


def part2(tiles: Tiles) -> int:
    return agreed(map(roughness, pictures(tiles)), NO_FIT, SEVERAL)


def pictures(tiles: Tiles) -> Iterator[Rows]:
    """The different pictures that the tiles can make."""
    seen: list[Rows] = []
    for laid in assemblies(tiles):
        if (rows := picture(tiles, laid)) not in seen:
            seen.append(rows)
            yield rows
        if len(seen) > PICTURES.most:
            raise PICTURES.error()


def corner_product(ids: list[int]) -> int:
    if (side := isqrt(len(ids))) == 1:
        raise NoAnswer("A single tile makes no four corners.")
    return prod(ids[place] for place in (0, side - 1, -side, -1))


def picture(tiles: Tiles, laid: list[View]) -> Rows:
    return stitched([turned(tiles[view.tile], view.turn) for view in laid])


def stitched(laid: list[Rows]) -> Rows:
    """The tiles side by side, without their borders."""
    bands = batches(laid, isqrt(len(laid)))
    strips = (strip for band in bands for strip in list(zip(*band))[1:-1])
    return ["".join([row[1:-1] for row in strip]) for strip in strips]
