"""Reads the map, and the two-letter labels beside its tiles."""

import re
from collections import defaultdict
from string import ascii_uppercase
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.grids import Cell, Grid
from twostars.lib.points import corners
from twostars.text import Text
from twostars.words import plural

from .meta import CELLS

_RIM = re.compile(r"(?<![#.])[#.]|[#.](?![#.])")


class Portal(NamedTuple):
    label: str
    exit: Cell
    descent: int  # 1 on the inner edge, and -1 on the outer


class Donut(NamedTuple):
    area: Grid
    start: Cell
    goal: Cell
    portals: dict[Cell, Portal]


def read(text: Text) -> Donut:
    area = _area(text)
    ends = _labelled(text, area)
    for label, cells in ends.items():
        wanted, often = (1, "once") if label in ("AA", "ZZ") else (2, "twice")
        if len(cells) != wanted:
            message = f"Expected {label} {often}, but found it on {plural(len(cells), 'tile')}."
            raise text.error(area.point(cells[-1]).y, message)
    for label in "AA", "ZZ":
        if label not in ends:
            raise InputError(f"Expected a tile labelled {label}. Was the paste cut off?")
    [start], [goal] = ends.pop("AA"), ends.pop("ZZ")
    rim = [(found.start(), y) for y, row in enumerate(area.rows()) for found in _RIM.finditer(row)]
    low, high = corners(rim)
    portals = {}
    for label, cells in ends.items():
        for cell, other in cells, cells[::-1]:
            x, y = area.point(cell)
            outer = x in (low.x, high.x) or y in (low.y, high.y)
            portals[cell] = Portal(label, other, -1 if outer else 1)
    return Donut(area, start, goal, portals)


def _area(text: Text) -> Grid:
    text.characters("#. " + ascii_uppercase)
    rows = list(text.lines)
    # Stripping a paste takes the first row's indent. Its letters stand above the second row's.
    if len(rows) > 1 and not set(rows[0] + rows[1]) & set("#.") and rows[0][0] != " ":
        rows[0] = rows[0].rjust(len(rows[1]))
    width = max(map(len, rows))
    CELLS.check(width * len(rows))
    return Grid(row.ljust(width) for row in rows)


def _labelled(text: Text, area: Grid) -> dict[str, list[Cell]]:
    """The tiles that bear each label, which reads rightwards or downwards."""
    ends: dict[str, list[Cell]] = defaultdict(list)
    letters = area.cells(ascii_uppercase)
    loose, taken = set(letters), set()
    for at in letters:
        for step in 1, area.stride:
            if area[at + step].isalpha():
                for tile in at - step, at + 2 * step:
                    if area[tile] == ".":
                        if tile in taken:
                            raise text.error(area.point(tile).y, "A tile has two labels.")
                        taken.add(tile)
                        ends[area[at] + area[at + step]].append(tile)
                        loose -= {at, at + step}
    if loose:
        x, y = area.point(min(loose))
        message = f"The letter in column {x + 1} is not half of a label beside an open tile."
        raise text.error(y, f"{message} Were spaces lost, or was the paste cut off?")
    return ends
