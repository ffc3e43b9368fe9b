"""Part 1 walks each path across the floor. Part 2 shows the floor on each day."""

from collections.abc import Iterable
from functools import partial

from twostars.frames import XY, Dots, Frame, Panel, Trace, hexes
from twostars.lib.bitboard import Board, indices
from twostars.words import plural

from .approaches import walk
from .patches import Patch, Tile, exhibit, patches_of
from .solution import black_tiles, end_of

WIDEST = 80  # the radius shown
ZOOM = 10  # the view widens by this much at a time, so that it mostly stands still


def trace(paths: list[str], part: int, *, days: int = 0) -> Trace:
    return _flips(paths) if part == 1 else _days(paths, days)


def _flips(paths: list[str]) -> Trace:
    radius = 1 + max(map(_distance, map(end_of, paths)))
    black: set[Tile] = set()

    def frame(number: int, path: str) -> Frame:
        *way, end = walk(path)
        again = "black" if end in black else "back to white"
        caption = (
            f"Path {number:,} took {plural(len(way) + 1, 'step')} and flipped its tile {again}, "
            f"which makes {plural(len(black), 'black tile')}."
        )
        passed = {(0, 0), *way} - {end}
        groups = [
            Dots(sorted(black - passed - {end}), "black", "black"),
            Dots(sorted(passed - {(0, 0)}), "blue", "this path"),
            Dots(sorted(passed & {(0, 0)}), "green", "start"),
            Dots([end], "hot", "just flipped"),
        ]
        return Frame(caption, _floor(radius, *groups))

    for number, path in enumerate(paths, 1):
        black ^= {end_of(path)}
        yield partial(frame, number, path)
    caption = f"{plural(len(paths), 'flip')} left {plural(len(black), 'black tile')}."
    yield Frame(caption, _floor(radius, Dots(sorted(black), "black", "black")), len(black))


def _days(paths: list[str], days: int) -> Trace:
    patches = patches_of(black_tiles(paths), days)
    radius = 0

    def frame(day: int, before: Iterable[Board], after: Iterable[Board]) -> Frame:
        nonlocal radius
        old, new, black, turned = list[Tile](), list[Tile](), 0, 0
        for patch, was, board in zip(patches, before, after):
            stayed = board & (was << patch.stride + 1 if day else was)
            old += _visible(patch, day, stayed)
            new += _visible(patch, day, board ^ stayed)
            black, turned = black + board.bit_count(), turned + (board ^ stayed).bit_count()
        reach = 1 + max(map(_distance, old + new), default=0)
        radius = max(radius, min(-(-reach // ZOOM) * ZOOM, reach + days - day))
        caption = f"The paths leave {plural(black, 'black tile')}."
        if day:
            caption = f"Day {day:,}: {plural(black, 'black tile')}, {turned:,} of them new."
        groups = Dots(old, "black", "black"), Dots(new, "blue", "just turned black")
        return Frame(caption, _floor(radius, *groups), black if day == days else None)

    before = None
    for day, boards in enumerate(zip(*(exhibit(patch, days) for patch in patches))):
        if not any(boards):
            break
        if day == days:
            yield frame(day, before or boards, boards)
            return
        yield partial(frame, day, before or boards, boards)
        before = boards
    yield Frame("No tile is black now, so none ever will be.", _floor(radius or 3), 0)


def _visible(patch: Patch, day: int, board: Board) -> list[Tile]:
    """The tiles of a board that lie in the square around the view."""
    left, top, stride = patch.corner[0] - day, patch.corner[1] - day, patch.stride
    first, start = max(top, -WIDEST), max(left, -WIDEST)
    height, width = min(WIDEST + 1 - first, 2 * WIDEST + 1), min(left + stride, WIDEST + 1) - start
    if min(height, width) <= 0:
        return []
    band = board >> (first - top) * stride + start - left & (1 << height * stride) - 1
    return [
        (start + x, first + y)
        for y in range(min(height, band.bit_length() // stride + 1))
        for x in indices(band >> y * stride & (1 << width) - 1)
    ]


def _distance(tile: XY) -> int:
    x, y = tile
    return int(max(abs(x), abs(y), abs(x + y)))


def _floor(radius: int, *groups: Dots) -> list[Panel]:
    title = "The floor" if radius <= WIDEST else "The middle of the floor"
    radius = min(radius, WIDEST)
    shown = [
        group._replace(points=[tile for tile in group.points if _distance(tile) <= radius])
        for group in groups
    ]
    return [hexes(title, shown, radius=radius)]
