"""Panels of a map, a plane, a graph or a program of any size, cut to what a frame has room for."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice

from twostars.frames.panels import (
    Edge,
    Item,
    Key,
    Legend,
    Node,
    Panel,
    Tone,
    cells,
    graph,
    grid,
    table,
    window,
)
from twostars.lib.grids import Cell, Grid
from twostars.lib.points import corners
from twostars.lib.search import breadth_first
from twostars.words import brief

_WHOLE = 160  # cells a side that are drawn at most
_READABLE = 45, 30  # a map within this size needs no close-up
_CLOSE = 25, 19


def chart(
    title: str,
    area: Grid,
    legend: Legend,
    marks: Mapping[str, Iterable[Cell]] | None = None,
    *,
    focus: Cell | None = None,
    letters: bool = False,
) -> list[Panel]:
    """A map with `marks` painted on it. A large one gets a close-up of its `focus` beside it."""
    rows = (area.painted(marks) if marks else area).rows()
    x, y = (0, 0) if focus is None else area.point(focus)

    def cut(title: str, across: int, down: int) -> Panel:
        columns, lines = window(area.width, x, across), window(area.height, y, down)
        shown = (rows[line][columns.start : columns.stop] for line in lines)
        lit = [] if focus is None else [(x - columns.start, y - lines.start)]
        return grid(title, shown, legend, lit=lit, letters=letters)

    partly = max(area.width, area.height) > _WHOLE
    whole = cut(f"{title} (in part)" if partly else title, _WHOLE, _WHOLE)
    if focus is None or (area.width <= _READABLE[0] and area.height <= _READABLE[1]):
        return [whole]
    return [whole, cut(f"Round column {x + 1:,}, row {y + 1:,}", *_CLOSE)]


def respelled(panels: Iterable[Panel], plain: str, drawn: str) -> list[Panel]:
    """Grids with characters swapped for ones that a `Grid` cannot hold: bends such as ╭ and ╯."""
    swaps = str.maketrans(plain, drawn)
    return [panel | {"rows": [row.translate(swaps) for row in panel["rows"]]} for panel in panels]


def plotted(
    title: str,
    marks: Mapping[str, Collection[tuple[int, int]]],
    legend: Legend,
    *,
    focus: tuple[int, int] | None = None,
    blank: str = ".",
    letters: bool = False,
) -> Panel:
    """Points of a plane without edges as cells: all of them, or those near the `focus`."""
    every = [point for points in marks.values() for point in points]
    low, high = corners([*every, *filter(None, [focus])] or [(0, 0)])
    x, y = focus or low
    columns = window(high.x - low.x + 1, x - low.x, _WHOLE)
    lines = window(high.y - low.y + 1, y - low.y, _WHOLE)
    left, top = low.x + columns.start, low.y + lines.start
    rows = [[blank] * len(columns) for _ in lines]
    for character, points in marks.items():
        for u, v in points:
            if 0 <= u - left < len(columns) and 0 <= v - top < len(lines):
                rows[v - top][u - left] = character
    lit = [(x - left, y - top)] if focus else []
    return grid(title, map("".join, rows), legend, lit=lit, letters=letters)


def network(
    title: str,
    onward: Mapping[str, Collection[str]],
    focus: str,
    *,
    tones: Mapping[str, Tone] | None = None,
    notes: Mapping[str, object] | None = None,
    key: Key | None = None,
    size: int = 16,
) -> Panel:
    """A directed graph: whole if it has at most `size` nodes, else those nearest the `focus`."""
    tones, notes = tones or {}, notes or {}
    beside: dict[str, list[str]] = {name: list(targets) for name, targets in onward.items()}
    for name, targets in onward.items():
        for target in targets:
            beside.setdefault(target, []).append(name)
    shown = list(beside)
    if len(shown) > size:
        shown = [step.state for step in islice(breadth_first([focus], beside.__getitem__), size)]
        title = f"{title}, round {focus}"
    nodes = [Node(name, tones.get(name, "plain"), str(notes.get(name, ""))) for name in shown]
    edges = [
        Edge(name, target, "hot" if name == focus else "plain")
        for name in shown
        for target in onward.get(name, ())
        if target in shown
    ]
    return graph(title, nodes, edges, key=key)


def program(lines: Sequence[str], at: int, registers: Mapping[str, int]) -> list[Panel]:
    """The lines round the one that runs, beside the machine's registers."""
    shown = window(len(lines), at, 14)
    rows: list[list[Item]] = [[(index, "dim"), lines[index]] for index in shown]
    current = at - shown.start if at in shown else None
    return [
        table("Program", ["Line", "Instruction"], rows, current=current),
        cells("Registers", map(brief, registers.values()), indices=registers),
    ]
