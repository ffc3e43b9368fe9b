"""The droid mapping the maze, and then the search through it."""

from functools import partial

from twostars.frames import Frame, Legend, Trace
from twostars.frames.stories import Ending, flood
from twostars.frames.views import chart
from twostars.lib.grids import Grid
from twostars.lib.points import ORIGIN, Point, corners
from twostars.lib.search import Step
from twostars.words import plural

from ..intcode.reading import Program
from .solution import mapped, oxygen, spread

LEGEND: Legend = {
    "?": ("unknown", "dim"),
    "#": ("wall", "solid"),
    ".": ("open", "empty"),
    "S": ("start", "green"),
    "O": ("oxygen system", "gold"),
}


def trace(program: Program, part: int) -> Trace:
    maze = mapped(program)
    goal, (low, high) = oxygen(maze), corners(maze)
    blank = Grid.filled(high.x - low.x + 1, high.y - low.y + 1, "?")
    marks: dict[str, list[int]] = {"#": [], ".": [], "O": [], "S": [blank.cell(-low)]}

    def mapping(count: int, at: Point) -> Frame:
        panels = chart("The maze", blank, LEGEND, marks, focus=blank.cell(at - low))
        return Frame(f"The droid has mapped {plural(count, 'square')}.", panels[:1])

    def ending(end: Step[Point]) -> Ending:
        if part == 1:
            return f"The oxygen system is {plural(end.cost, 'move')} from the start.", end.cost
        return f"The oxygen fills the maze in {plural(end.cost, 'minute')}.", end.cost

    for count, (at, found) in enumerate(maze.items(), 1):
        marks["#.O"[found]].append(blank.cell(at - low))
        if part == 1 and found:
            yield partial(mapping, count, at)
    yield from flood(
        "The maze",
        blank.painted(marks),
        LEGEND,
        spread(maze, ORIGIN if part == 1 else goal),
        ending,
        until=goal.__eq__ if part == 1 else None,
        cell=lambda at: blank.cell(at - low),
        unit="move" if part == 1 else "minute",
    )
