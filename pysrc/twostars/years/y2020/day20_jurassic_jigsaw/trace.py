"""The jigsaw grows from a corner. Then the borders go, and the monsters surface one by one."""

from collections.abc import Collection
from functools import partial
from itertools import product
from math import isqrt

from twostars.frames import Frame, Panel, Tone, Trace, grid
from twostars.words import plural

from . import solution
from .assembly import Rows, Tiles, View, assemblies, turned
from .solution import SHAPE

WIDEST = 160  # cells; a larger picture is seen through a window
TURNS = (
    "as it lies",
    "upside down",
    "mirrored",
    "turned half way round",
    "flipped on its diagonal",
    "turned left",
    "turned right",
    "flipped on its other diagonal",
)
JIGSAW: dict[str, tuple[str, Tone]] = {
    ".": ("water", "empty"),
    "#": ("wave", "blue"),
    "e": ("edge", "solid"),
    "n": ("edges just matched", "hot"),
    "c": ("corner tile", "gold"),
}
SEA: dict[str, tuple[str, Tone]] = {
    ".": ("water", "empty"),
    "#": ("wave", "dim"),
    "M": ("monster", "violet"),
    "N": ("just found", "hot"),
}


def trace(tiles: Tiles, part: int) -> Trace:
    answer = solution.part1(tiles) if part == 1 else solution.part2(tiles)
    laid = next(assemblies(tiles))
    side, pieces = isqrt(len(laid)), [turned(tiles[view.tile], view.turn) for view in laid]
    order = sorted(range(len(laid)), key=lambda place: sum(divmod(place, side)))
    for count in range(1, len(laid) + 1):
        yield partial(_placing, laid, pieces, order, count)
    if part == 1:
        corners = [0, side - 1, len(laid) - side, len(laid) - 1]
        factors = " × ".join(str(laid[place].tile) for place in corners)
        panel = _jigsaw(pieces, order, -1, corners)
        yield Frame(f"The ids of the four corners multiply: {factors}.", [panel], answer)
    else:
        yield from _monsters(solution.stitched(pieces), answer)


def _placing(laid: list[View], pieces: list[Rows], order: list[int], count: int) -> Frame:
    place, side = order[count - 1], isqrt(len(laid))
    y, x = divmod(place, side)
    near = [f"below tile {laid[place - side].tile}"] if y else []
    near += [f"beside tile {laid[place - 1].tile}"] if x else []
    where = f"fits {' and '.join(near)}" if near else "starts the picture in a corner"
    caption = f"Tile {laid[place].tile}, {TURNS[laid[place].turn]}, {where}."
    whole = _jigsaw(pieces, order[:count], place)
    close = _jigsaw(pieces, order[:count], place, span=2) | {"title": "Close up"}
    return Frame(caption, [whole, close] if side > 3 else [whole])


def _jigsaw(
    pieces: list[Rows],
    shown: list[int],
    newest: int,
    corners: Collection[int] = (),
    span: int = WIDEST,
) -> Panel:
    """At most `span` tiles each way, around the newest."""
    side, width = isqrt(len(pieces)), len(pieces[0])
    span = min(side, span, max(1, WIDEST // (width + 1)))
    top, left = (min(side - span, max(0, at - span // 2)) for at in divmod(max(0, newest), side))
    blank, there, rows = [" " * width] * width, set(shown), []
    for y in range(top, top + span):
        band = []
        for place in range(y * side + left, y * side + left + span):
            lit = (
                place == newest and y > 0,
                place + 1 == newest and newest % side > 0,
                place + side == newest,
                place == newest and place % side > 0,
            )
            band.append(_tile(pieces[place], lit, place in corners) if place in there else blank)
        rows += [*map(" ".join, zip(*band)), " " * (span * (width + 1) - 1)]
    title = f"{len(shown):,} of {plural(len(pieces), 'tile')} placed"
    return grid(title, [row[:WIDEST] for row in rows[:-1][:WIDEST]], JIGSAW)


def _tile(rows: Rows, lit: tuple[bool, ...], corner: bool) -> Rows:
    if corner or len(rows) < 3:
        return [row.replace("#", "c" if corner else "e") for row in rows]
    top, right, bottom, left = ("n" if matched else "e" for matched in lit)
    body = [r[0].replace("#", left) + r[1:-1] + r[-1].replace("#", right) for r in rows[1:-1]]
    return [rows[0].replace("#", top), *body, rows[-1].replace("#", bottom)]


def _monsters(picture: Rows, answer: int) -> Trace:
    waves = "".join(picture).count("#")
    caption = f"Without its borders, the picture has {plural(waves, 'wave')}."
    yield Frame(caption, [_sea(picture or [" "], 0, 0, JIGSAW)])
    rows, cells = picture or [" "], 0
    for turn in range(8 if picture else 0):
        rows = turned(picture, turn)
        if cells := solution.monster_cells(rows)[0]:
            break
        yield Frame(f"With the picture {TURNS[turn]}, no monster shows.", [_sea(rows, 0, 0)])
    sea, found = list(map(list, rows)), 0

    def surfaced(x: int, y: int) -> Frame:
        caption = f"Monster {found} surfaces at row {y + 1}, column {x + 1}."
        return Frame(caption, [_sea(list(map("".join, sea)), x, y)])

    for y, x in product(range(len(rows) - 2), range(len(rows) - 19)) if cells else ():
        if all(rows[y + dy][x + dx] == "#" for dx, dy in SHAPE):
            found += 1
            for mark in "NM":
                for dx, dy in SHAPE:
                    sea[y + dy][x + dx] = mark
                if mark == "N":
                    yield partial(surfaced, x, y)
    caption = (
        f"{plural(found, 'monster')} in all. "
        f"The roughness is the {plural(answer, 'wave')} left outside the monsters."
    )
    yield Frame(caption, [_sea(list(map("".join, sea)), 0, 0)], answer)


def _sea(rows: Rows, x: int, y: int, legend: dict[str, tuple[str, Tone]] = SEA) -> Panel:
    left, top = (max(0, min(len(rows) - WIDEST, at - WIDEST // 2)) for at in (x, y))
    return grid(
        "The picture", [row[left : left + WIDEST] for row in rows[top : top + WIDEST]], legend
    )
