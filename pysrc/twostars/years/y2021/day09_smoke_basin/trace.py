"""The low points found one by one, or their basins filling."""

from functools import partial

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import listed, plural

from .solution import basins, low_points, part1, part2

LEGEND: Legend = {
    **dict.fromkeys("012345678", ("below 9", "empty")),
    "9": ("ridge", "solid"),
    "~": ("found", "blue"),
    "*": ("just found", "hot"),
    "@": ("in the answer", "gold"),
}


def trace(floor: Grid, part: int) -> Trace:
    answer = part1(floor) if part == 1 else part2(floor)
    groups = [{low} for low in low_points(floor)] if part == 1 else basins(floor)
    found: list[Cell] = []
    small = floor.width <= 30

    def frame(group: set[Cell]) -> Frame:
        low = min(group, key=floor.__getitem__)
        what = f"height {floor[low]}" if part == 1 else f"a basin of {plural(len(group), 'cell')}"
        panels = chart(
            "The cave floor", floor, LEGEND, {"~": found, "*": group}, focus=low, letters=small
        )
        return Frame(f"The low point at {floor.point(low)} has {what}.", panels)

    for group in groups:
        yield partial(frame, group)
        found += group
    if part == 1:
        closing = f"With {plural(len(groups), 'low point')}, the risk levels add up to {answer:,}."
    else:
        groups = sorted(groups, key=len)[-3:]
        closing = f"The largest basins, of {listed(map(len, groups))}, multiply to {answer:,}."
    marks = {"~": found, "@": [cell for group in groups for cell in group]}
    yield Frame(closing, chart("The cave floor", floor, LEGEND, marks, letters=small), answer)
