"""Lobby Layout: slant the rows of a hexagonal floor and it is a square grid, which fits a bitboard.

With x eastwards and y south-eastwards, a tile's neighbours are six of the usual eight. Black
spreads by at most a tile a day, so groups that start far apart each get a board of their own.
"""

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import TooLarge
from twostars.lib.bitboard import Board, add3, from_indices, without
from twostars.progress import share, tracked
from twostars.text import Text

Tile = tuple[int, int]
STEPS = {"e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1), "ne": (1, -1)}
MOST_TILES, MOST_WORK = 200_000_000, 40_000_000_000


class Patch(NamedTuple):
    """Black tiles, and the box that they can spread over. Bit 0 of its board is the `corner`."""

    tiles: list[Tile]
    corner: Tile
    stride: int
    area: int


def parse(text: Text) -> list[str]:
    """The paths, without any spaces or commas between their steps."""
    text.records(r"(?:[ns]?[ew][ ,]*+)++", "a path of the steps e, se, sw, w, nw and ne")
    return [line.replace(" ", "").replace(",", "") for line in text.lines]


def part1(paths: list[str]) -> int:
    return len(black_tiles(paths))


def part2(paths: list[str], *, days: int = 100) -> int:
    patches, black = patches_of(black_tiles(paths), days), 0
    for index, patch in enumerate(patches):
        with share(index / len(patches), (index + 1) / len(patches)):
            [board] = deque(exhibit(patch, days), maxlen=1)
        black += board.bit_count()
    return black


def end_of(path: str) -> Tile:
    """The order of the steps does not matter, so count letters. Only se and nw leave x alone."""
    count = path.count
    return count("e") - count("se") - count("w") + count("nw"), count("s") - count("n")


def black_tiles(paths: list[str]) -> list[Tile]:
    return [tile for tile, flips in Counter(map(end_of, paths)).items() if flips % 2]


def patches_of(tiles: list[Tile], days: int) -> list[Patch]:
    """Cut the floor wherever a gap is too wide for both sides to meet in time."""
    patches, pending = [], [tiles] if tiles else []
    while pending:
        group = pending.pop()
        if pieces := cut(group, 0, 2 * days) or cut(group, 1, 2 * days):
            pending += pieces
        else:
            xs, ys = zip(*group)
            width, height = (max(axis) - min(axis) + 1 + 2 * days for axis in (xs, ys))
            patches.append(Patch(group, (min(xs), min(ys)), width, width * height))
    area = sum(patch.area for patch in patches)
    if area > MOST_TILES or area * days > MOST_WORK:
        raise TooLarge(f"The black tiles could spread over {area:,} tiles, which is too many.")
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
