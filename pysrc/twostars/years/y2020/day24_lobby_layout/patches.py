"""Slant the rows of a hexagonal floor and it is a square grid, which fits a bitboard.

Black spreads by at most a tile a day, so groups that start far apart each get a board of their own.
"""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.bitboard import Board, add3, from_indices, without
from twostars.lib.points import corners
from twostars.progress import tracked

from .meta import FLOOR, WORK

Tile = tuple[int, int]


class Patch(NamedTuple):
    """Black tiles, and the box that they can spread over. Bit 0 of its board is the `corner`."""

    tiles: list[Tile]
    corner: Tile
    stride: int
    area: int


def patches_of(tiles: list[Tile], days: int) -> list[Patch]:
    """Cut the floor wherever a gap is too wide for both sides to meet in time."""
    patches, pending = [], [tiles] if tiles else []
    while pending:
        group = pending.pop()
        if pieces := cut(group, 0, 2 * days) or cut(group, 1, 2 * days):
            pending += pieces
        else:
            low, high = corners(group)
            width, height = (side + 1 + 2 * days for side in high - low)
            patches.append(Patch(group, low, width, width * height))
    area = sum(patch.area for patch in patches)
    FLOOR.check(area)
    WORK.check(area * days)
    return patches


def cut(tiles: list[Tile], axis: int, widest: int) -> list[list[Tile]]:
    """The pieces between gaps of more than `widest` along an axis; none if there is no such gap."""
    pieces: list[list[Tile]] = []
    for tile in sorted(tiles, key=lambda tile: tile[axis]):
        if not pieces or tile[axis] - pieces[-1][-1][axis] > widest:
            pieces.append([])
        pieces[-1].append(tile)
    return pieces if len(pieces) > 1 else []


def exhibit(patch: Patch, days: int) -> Iterator[Board]:
    """The board at first and after each day. It moves by (1, 1) a day, so it grows at one end."""
    (left, top), stride = patch.corner, patch.stride
    black = from_indices((y - top) * stride + x - left for x, y in patch.tiles)
    yield black
    for _ in tracked(range(days)):
        if black:
            black = next_day(black, stride)
        yield black


def next_day(black: Board, stride: int) -> Board:
    # The six neighbours are a pair in the row above, a pair in the row below, and one each side.
    east = black << 1
    pair_ones, pair_twos = black ^ east, black & east
    level = black << stride
    beside = level << 2
    ones, carry = add3(pair_ones << 1, pair_ones << 2 * stride, level ^ beside)
    twos, fours = add3(pair_twos << 1, pair_twos << 2 * stride, level & beside)
    twos, fours = twos ^ carry, fours | twos & carry
    one_or_two = without(ones ^ twos, fours)
    return one_or_two & (twos | level << 1)
