"""Jurassic Jigsaw: look each next tile up by its edge, then slide the monster over a big integer.

Assumes only that the tiles are squares of one size. Where edges fit in several ways, every
arrangement is found, and they must all give the same answer.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import isqrt, prod

from twostars.errors import NoAnswer, TooLarge
from twostars.text import Text

from .assembly import Rows, Tiles, View, assemblies, turned

MONSTER = ["                  # ", "#    ##    ##    ###", " #  #  #  #  #  #   "]
SHAPE = [(x, y) for y, row in enumerate(MONSTER) for x, cell in enumerate(row) if cell == "#"]
MARGIN = len(MONSTER[0])  # of empty bits after each row, so that no monster wraps round
MOST_PICTURES = 200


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
            _refuse(text[start : stop + 1], len(rows), width)
        tiles[tile] = rows
    return tiles


def _refuse(text: Text, height: int, width: int) -> None:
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
    return agreed(corner_product([view.tile for view in laid]) for laid in assemblies(tiles))


def part2(tiles: Tiles) -> int:
    def roughnesses() -> Iterable[int]:
        seen = set()
        for laid in assemblies(tiles):
            if (key := "".join(rows := picture(tiles, laid))) not in seen:
                seen.add(key)
                yield roughness(rows)
            if len(seen) > MOST_PICTURES:
                raise TooLarge(f"The tiles make more than {MOST_PICTURES} different pictures.")

    return agreed(roughnesses())


def agreed(answers: Iterable[int]) -> int:
    """The answer that every arrangement gives."""
    first = None
    for answer in answers:
        if first not in (None, answer):
            raise NoAnswer("The tiles fit together in several ways, which give different answers.")
        first = answer
    if first is None:
        raise NoAnswer("The tiles do not fit together into a square.")
    return first


def corner_product(ids: list[int]) -> int:
    if (side := isqrt(len(ids))) == 1:
        raise NoAnswer("A single tile makes no four corners.")
    return prod(ids[place] for place in (0, side - 1, -side, -1))


def picture(tiles: Tiles, laid: list[View]) -> Rows:
    return stitched([turned(tiles[view.tile], view.turn) for view in laid])


def stitched(laid: list[Rows]) -> Rows:
    """The tiles side by side, without their borders."""
    side = isqrt(len(laid))
    bands = (laid[start : start + side] for start in range(0, len(laid), side))
    return ["".join([row[1:-1] for row in rows]) for b in bands for rows in list(zip(*b))[1:-1]]


def roughness(rows: Rows) -> int:
    covered = {cells.bit_count() for cells in monster_cells(rows)}
    return "".join(rows).count("#") - sighted(covered)


def sighted(covered: set[int]) -> int:
    """How many cells are monster, given the counts for the picture's orientations."""
    if len(covered - {0}) > 1:
        raise NoAnswer("Monsters show in several orientations, which give different answers.")
    return max(covered)


def monster_cells(rows: Rows) -> list[int]:
    """For each way to turn the monster, a bit for each cell that is part of one."""
    stride = len(rows) + MARGIN
    bits = ("0" * MARGIN).join(rows).replace("#", "1").replace(".", "0")
    sea, found = int(bits[::-1] or "0", 2), []
    for turn in range(8):
        shape = enumerate(turned(MONSTER, turn))
        offsets = [y * stride + x for y, row in shape for x, cell in enumerate(row) if cell == "#"]
        origins, cells = -1, 0
        for offset in offsets:
            origins &= sea >> offset
        for offset in offsets:
            cells |= origins << offset
        found.append(cells)
    return found
