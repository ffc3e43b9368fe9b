"""Each trailhead's trails fanning out over the map, up to their summits."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace, cells
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import Level, climb

LEGEND: Legend = {
    **dict.fromkeys(".01234", ("below 5", "empty")),
    **dict.fromkeys("56789", ("5 and above", "dim")),
    "o": ("this trailhead", "hot"),
    "x": ("climbed", "blue"),
    "*": ("summit reached", "gold"),
}


def trace(land: Grid, part: int) -> Trace:
    def frame(caption: str, head: Cell, levels: list[Level]) -> Frame:
        marks = {"x": [cell for level in levels for cell in level], "*": [*levels[-1]], "o": [head]}
        counts = [len(level) if part == 1 else sum(level.values()) for level in levels]
        title = f"{'Cells reached' if part == 1 else 'Trails'} at each height"
        by_height = cells(title, counts, indices=range(1, 10))
        return Frame(caption, [*picture(marks, head), by_height])

    def picture(marks: dict[str, list[Cell]], focus: Cell | None = None) -> list[Panel]:
        return chart("The map", land, LEGEND, marks, focus=focus, letters=True)

    total = 0
    climbed: set[Cell] = set()
    for head in land.cells("0"):
        levels = list(climb(land, head))
        summits, trails = len(levels[-1]), sum(levels[-1].values())
        total += summits if part == 1 else trails
        climbed.update(*levels)
        caption = (
            f"The trailhead at {land.point(head)} reaches {plural(summits, 'summit')} by "
            f"{plural(trails, 'trail')}. The sum so far is {total:,}."
        )
        yield partial(frame, caption, head, levels)
    marks = {"x": list(climbed), "*": [cell for cell in climbed if land[cell] == "9"]}
    closing = f"The trailheads' {'scores' if part == 1 else 'ratings'} add up to {total:,}."
    yield Frame(closing, picture(marks), total)
