"""The search as it spreads through the corner of the maze that it needs."""

from twostars.frames import Frame, Legend, Trace
from twostars.frames.stories import flood
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.lib.points import Point, corners
from twostars.words import plural

from .solution import is_open, way_to, within

LEGEND: Legend = {".": ("open", "empty"), "#": ("wall", "solid")}


def trace(number: int, part: int, *, target_x: int = 0, target_y: int = 0, steps: int = 0) -> Trace:
    target = Point(target_x, target_y)
    if part == 1:
        steps = way_to(number, target).cost
    reached = within(number, steps)
    _, (right, bottom) = corners(step.state for step in reached)
    across, down = range(right + 3), range(bottom + 3)
    office = Grid(["#."[is_open(number, x, y)] for x in across] for y in down)
    if part == 1:
        yield from flood(
            "The office",
            office.painted({"T": [office.cell(target)]}),
            {**LEGEND, "T": ("the target", "gold")},
            reached,
            lambda end: (f"The target is {plural(end.cost, 'step')} away.", end.cost),
            until=lambda at: at == target,
            cell=office.cell,
        )
        return
    for frame in flood("The office", office, LEGEND, reached, lambda _: ("", 0), cell=office.cell):
        if not isinstance(frame, Frame):  # all but its ending, which draws a route
            yield frame
    marks = {"o": [office.cell(step.state) for step in reached]}
    panels = chart("The office", office, {**LEGEND, "o": ("within reach", "gold")}, marks)
    caption = f"The search finds {plural(len(reached), 'square')} within {plural(steps, 'step')}."
    yield Frame(caption, panels, len(reached))
