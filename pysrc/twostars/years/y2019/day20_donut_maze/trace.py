"""The shortest way, from portal to portal, and the levels that it passes."""

from functools import cache, partial

from twostars.frames import Dots, Frame, Legend, Line, Panel, Trace, series
from twostars.frames.views import chart
from twostars.lib.grids import Cell
from twostars.lib.search import Step, first
from twostars.words import plural

from .donut import Donut
from .solution import NO_WAY, Place, explored, flattened, nested, way_out

LEGEND: Legend = {
    "#": ("wall", "dim"),
    ".": ("passage", "empty"),
    ":": ("walked before", "blue"),
    "*": ("this walk", "hot"),
    "o": ("a portal", "violet"),
    "!": ("AA and ZZ", "gold"),
}


def trace(donut: Donut, part: int) -> Trace:
    area, start, goal, portals = donut
    end = way_out(flattened(donut) if part == 1 else nested(donut))
    stops: list[Step[Place]] = [end]
    while before := stops[-1].before:
        stops.append(before)
    stops.reverse()
    depths = [(stop.cost, stop.state[1]) for stop in stops]
    bare = area.painted({" ": [at for at in area.cells() if area[at].isalpha()]})
    tiles = set(area.cells("."))
    trail: set[Cell] = set()

    @cache
    def walk(source: Cell, target: Cell) -> list[Cell]:
        return first(explored(area, tiles, source), lambda at: at == target, NO_WAY).route()

    def frame(caption: str, way: list[Cell], count: int) -> Frame:
        marks = {":": trail, "*": way, "o": portals, "!": [start, goal]}
        panels: list[Panel] = chart("The maze", bare, LEGEND, marks)
        if part == 2:
            levels = Line(depths[: count + 1][:: 1 + count // 500], "blue")
            now = Dots([depths[count]], "hot", "now")
            bounds = 0, 0, end.cost, max(1, *(level for _, level in depths))
            panels.append(series("Depth", [levels], [now], axes=("steps", "level"), bounds=bounds))
        return Frame(caption, panels)

    for count, ((at, level), steps, _) in enumerate(stops[1:], 1):
        way = walk(stops[count - 1].state[0], goal if at == goal else portals[at].exit)
        if at != goal:
            where = f" to level {level:,}" if part == 2 else ""
            caption = f"Through {portals[at].label}{where}: {plural(steps, 'step')} so far."
            yield partial(frame, caption, way, count)
            trail.update(way)
    closing = frame(f"ZZ is reached after {plural(end.cost, 'step')}.", way, count)
    yield closing._replace(answer=end.cost)
