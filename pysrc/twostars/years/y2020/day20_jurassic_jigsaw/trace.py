"""The jigsaw grows from a corner. Then the borders go, and the monsters surface one by one."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from math import isqrt

from twostars.frames import Frame, Legend, Panel, Trace, grid, window
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from . import solution
from .approaches import sightings
from .assembly import Rows, Tiles, View, assemblies, turned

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
JIGSAW: Legend = {
    ".": ("water", "empty"),
    "#": ("wave", "blue"),
    "e": ("edge", "solid"),
    "n": ("edges just matched", "hot"),
    "c": ("corner tile", "gold"),
}
SEA: Legend = {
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
    pieces: list[Rows], shown: list[int], newest: int, gold: Sequence[int] = (), span: int = WIDEST
) -> Panel:
    """At most `span` tiles each way, around the newest."""
    side, width = isqrt(len(pieces)), len(pieces[0])
    span = min(side, span, max(1, WIDEST // (width + 1)))
    down, across = (window(side, at, span) for at in divmod(max(0, newest), side))
    blank, there, rows = [" " * width] * width, set(shown), []
    for y in down:
        band = []
        for place in (y * side + x for x in across):
            lit = (
                place == newest and y > 0,
                place + 1 == newest and newest % side > 0,
                place + side == newest,
                place == newest and place % side > 0,
            )
            band.append(_tile(pieces[place], lit, place in gold) if place in there else blank)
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
    sea = Grid(picture or ["."])
    caption = f"Without its borders, the picture has {plural(sea.count('#'), 'wave')}."
    yield Frame(caption, chart("The picture", sea, JIGSAW))
    monsters: list[list[Cell]] = []
    for turn in range(8 if picture else 0):
        sea = Grid(turned(picture, turn))
        if monsters := [list(map(sea.cell, cells)) for cells in sightings(sea.rows())]:
            break
        caption = f"With the picture {TURNS[turn]}, no monster shows."
        yield Frame(caption, chart("The picture", sea, SEA))

    def surfaced(count: int) -> Frame:
        newest = monsters[count - 1]
        marks: dict[str, Iterable[Cell]] = {"M": chain(*monsters[:count]), "N": newest}
        panels = chart("The picture", sea, SEA, marks, focus=newest[4])
        return Frame(f"Monster {count:,} surfaces.", panels)

    yield from (partial(surfaced, count + 1) for count in range(len(monsters)))
    caption = (
        f"{plural(len(monsters), 'monster')} in all. "
        f"The roughness is the {plural(answer, 'wave')} left outside the monsters."
    )
    yield Frame(caption, chart("The picture", sea, SEA, {"M": chain(*monsters)}), answer)
