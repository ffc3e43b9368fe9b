"""The search through the fallen bytes; then the way out, bending as more fall, until it is cut."""

from twostars.frames import Frame, Legend, Trace
from twostars.frames.stories import flood
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.lib.points import Point
from twostars.lib.search import breadth_first
from twostars.words import plural

from .solution import NO_WAY, after, cutting, ends, spread, way_out, written

LEGEND: Legend = {".": ("safe", "empty"), "#": ("corrupted", "solid")}
WAY: Legend = {**LEGEND, "o": ("a shortest way", "hot")}
WALL: Legend = {**LEGEND, "=": ("the wall", "bad"), "*": ("the last byte", "gold")}


def trace(falling: list[Point], part: int, *, side: int, fallen: int = 0) -> Trace:
    if part == 2:
        return _squeeze(falling, side)
    memory = after(falling, side, fallen)
    return flood(
        f"After {plural(fallen, 'byte')}",
        memory,
        LEGEND,
        spread(memory),
        lambda end: (f"The exit is {plural(end.cost, 'step')} away.", end.cost),
        until=lambda at: at == ends(memory)[1],
        failure=NO_WAY,
    )


def _wall(memory: Grid, cell: Cell) -> list[Cell]:
    """The shortest chains of bytes from a cell to the edges on either hand of the way."""
    chains = breadth_first(
        [cell], lambda at: [at + s for s in memory.eight if memory[at + s] == "#"]
    )
    reached = [(memory.point(step.state), step) for step in chains]
    upper = next(step for (x, y), step in reached if y == 0 or x == memory.width - 1)
    lower = next(step for (x, y), step in reached if x == 0 or y == memory.height - 1)
    return upper.route() + lower.route()


def _squeeze(falling: list[Point], side: int) -> Trace:
    index = cutting(falling, side)
    for fallen in [*range(0, index, 1 + index // 40), index]:
        memory = after(falling, side, fallen)
        way = way_out(memory)
        caption = f"After {plural(fallen, 'byte')}, the exit is {plural(way.cost, 'step')} away."
        yield Frame(caption, chart("The memory", memory, WAY, {"o": way.route()}))
    cell, answer = memory.cell(falling[index]), written(falling[index])
    wall = _wall(memory, cell)
    panels = chart("The memory", memory, WALL, {"=": wall, "*": [cell]}, focus=cell)
    yield Frame(
        f"Byte {index + 1:,}, at {answer}, closes a wall from edge to edge.", panels, answer
    )
