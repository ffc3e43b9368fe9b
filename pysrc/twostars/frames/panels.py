"""The pictures of a step-through, as plain JSON. The page draws these kinds, never a puzzle.

A frame is a caption and one to three panels. Whatever stands out in a panel has a tone, and the
page gives each tone a shape or a pattern as well as a colour.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from twostars.spec import Answer

Tone = Literal[
    "empty",  # the background
    "dim",  # there, but of no interest now
    "plain",
    "solid",  # walls and other fixed things
    "black",  # only where the puzzle names these colours: the others follow the theme
    "white",
    "blue",
    "green",
    "violet",
    "gold",  # what is sought: the goal, the answer
    "good",
    "bad",
    "hot",  # what this step touched
]
Panel = dict[str, Any]
Label = str | int
Item = Label | tuple[Label, Tone]
XY = tuple[int, int] | tuple[float, float]
Bounds = tuple[float, float, float, float]  # least x, least y, greatest x, greatest y
Key = Mapping[Tone, str]  # what each tone means in this panel
Legend = Mapping[str, tuple[str, Tone]]  # what each character of a grid means, and its tone


class Frame(NamedTuple):
    """One step. The last frame of a trace, and no other, holds the part's answer."""

    caption: str
    panels: Sequence[Panel]
    answer: Answer | None = None


# A trace may yield a function in place of a frame. It is called at once if the frame is kept,
# and not at all otherwise, so that a long run pays only for the frames that are shown.
Trace = Iterator[Frame | Callable[[], Frame]]


class Line(NamedTuple):
    points: Sequence[XY]
    tone: Tone = "plain"
    label: str = ""


class Dots(NamedTuple):
    """Points of one kind. `label` goes in the key; `names` are written beside the points."""

    points: Sequence[XY]
    tone: Tone = "plain"
    label: str = ""
    names: Sequence[str] = ()


class Node(NamedTuple):
    name: str
    tone: Tone = "plain"
    note: str = ""  # a second line


class Edge(NamedTuple):
    source: str
    target: str
    tone: Tone = "plain"
    label: str = ""


def grid(
    title: str,
    rows: Iterable[str],
    legend: Legend,
    *,
    lit: Iterable[tuple[int, int]] = (),
    letters: bool = False,
    labels: Iterable[tuple[int, int, str]] = (),
) -> Panel:
    """Square cells, a character each. `legend` maps characters to a meaning and a tone.

    A space is nothing. Characters with the same meaning share an entry in the key. `lit` cells
    (x, y) are outlined and `labels` (x, y, text) are written from a cell rightwards. With
    `letters`, cells show their character, and the characters - | / \\ + ^ v < > are drawn as
    track and arrows at any size.
    """
    return _panel(
        "grid",
        title,
        rows=list(rows),
        legend=dict(legend),
        lit=list(lit),
        letters=letters,
        labels=list(labels),
    )


def hexes(title: str, groups: Iterable[Dots], *, radius: int) -> Panel:
    """Pointy-top hexagons within `radius` of the origin. (1, 0) is east, (0, 1) south-east."""
    return _panel("hex", title, groups=_dicts(groups), radius=radius)


def ring(title: str, items: Iterable[Item], *, centre: str = "", key: Key | None = None) -> Panel:
    """Up to 64 items, clockwise from the top. The item "…" stands for those left out."""
    return _panel("ring", title, items=_items(items), centre=centre, key=key or {})


def cells(
    title: str,
    items: Iterable[Item],
    *,
    indices: Iterable[Label] = (),
    key: Key | None = None,
) -> Panel:
    """An array, a stack or a deck: a row of boxes that wraps, with an index over each if given."""
    return _panel(
        "cells", title, items=_items(items), indices=[str(i) for i in indices], key=key or {}
    )


def path(
    title: str,
    lines: Iterable[Line] = (),
    dots: Iterable[Dots] = (),
    *,
    bounds: Bounds | None = None,
    ruled: bool = True,
) -> Panel:
    """Lines and points in a plane, to scale, y downwards. `bounds` hold the view still.

    A diagram, whose distances mean nothing, is not `ruled` into squares.
    """
    return _panel("path", title, lines=_dicts(lines), dots=_dicts(dots), bounds=bounds, ruled=ruled)


def graph(
    title: str, nodes: Iterable[Node], edges: Iterable[Edge], *, key: Key | None = None
) -> Panel:
    """Up to 60 nodes, laid out in layers. The same nodes and edges keep the same places."""
    return _panel("graph", title, nodes=_dicts(nodes), edges=_dicts(edges), key=key or {})


def table(
    title: str,
    columns: Iterable[str],
    rows: Iterable[Iterable[Item]],
    *,
    current: int | None = None,
    key: Key | None = None,
) -> Panel:
    """Up to 30 rows. `current` is the index of the row that this step is about."""
    return _panel(
        "table",
        title,
        columns=list(columns),
        rows=[_items(row) for row in rows],
        current=current,
        key=key or {},
    )


def series(
    title: str,
    lines: Iterable[Line] = (),
    dots: Iterable[Dots] = (),
    *,
    axes: tuple[str, str],
    bars: bool = False,
    bounds: Bounds | None = None,
) -> Panel:
    """A chart with named axes, y upwards. With `bars`, each point of a line is a bar."""
    return _panel(
        "series", title, lines=_dicts(lines), dots=_dicts(dots), axes=axes, bars=bars, bounds=bounds
    )


def window(length: int, around: int, size: int = 12) -> range:
    """At most `size` indices below `length`, with `around` near their middle."""
    start = max(0, min(around - size // 2, length - size))
    return range(start, min(length, start + size))


def _panel(kind: str, title: str, **fields: object) -> Panel:
    return {"kind": kind, "title": title, **fields}


def _items(items: Iterable[Item]) -> list[tuple[str, Tone]]:
    return [(str(i[0]), i[1]) if isinstance(i, tuple) else (str(i), "plain") for i in items]


def _dicts(records: Iterable[Line | Dots | Node | Edge]) -> list[dict[str, Any]]:
    return [record._asdict() for record in records]
