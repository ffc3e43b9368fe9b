"""The beams spreading through the contraption; in part 2, after the search for the best entry."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from twostars.frames import Dots, Frame, Legend, Line, Panel, Trace, series
from twostars.frames.views import chart, respelled
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .beams import spread
from .solution import Beam, energised, entries

MIRRORS = "\u2571\u2572"  # slashes that are never drawn as bends
LEGEND: Legend = {
    ".": ("dark", "empty"),
    "*": ("energised", "gold"),
    **dict.fromkeys(MIRRORS, ("mirror", "violet")),
    **dict.fromkeys("|-", ("splitter", "blue")),
    **dict.fromkeys("^>v<", ("a beam's tip", "hot")),
}
FROM = "below", "the left", "above", "the right"


def trace(floor: Grid, part: int) -> Trace:
    def picture(lit: Iterable[Cell], tips: list[Beam]) -> list[Panel]:
        marks = {"*": [cell for cell in lit if floor[cell] == "."]}
        for arrow, heading in zip("^>v<", floor.sides):
            marks[arrow] = [cell for cell, step in tips if step == heading]
        focus = tips[0][0] if tips else None
        panels = chart("The contraption", floor, LEGEND, marks, focus=focus, letters=True)
        return respelled(panels, "/\\", MIRRORS)

    def named(entry: Beam) -> str:
        x, y = floor.point(entry[0])
        line = f"row {y + 1:,}" if abs(entry[1]) == 1 else f"column {x + 1:,}"
        return f"from {FROM[floor.sides.index(entry[1])]} in {line}"

    def record(index: int) -> Frame:
        lit = (step.state[0] for step in spread(floor, beams[index]))
        points = list(enumerate(counts, 1))
        best = Dots([points[index]], "hot", "the best so far")
        bars = series("Every entry", [Line(points, "blue")], [best], axes=("entry", "tiles"))
        caption = f"The beam {named(beams[index])} energises {plural(counts[index], 'tile')}"
        return Frame(f"{caption}, the most so far.", [picture(lit, [beams[index]])[0], bars])

    def spreading(steps: int, tips: list[Beam]) -> Frame:
        caption = f"After {plural(steps + 1, 'move')}: {plural(len(tips), 'beam')} under way "
        return Frame(f"{caption}and {plural(len(lit), 'tile')} energised.", picture(lit, tips))

    beams, best = entries(floor), 0
    if part == 2:
        counts = energised(floor, beams)
        for index, count in enumerate(counts):
            if count > counts[best] or not index:
                best = index
                yield partial(record, index)
    lit: set[Cell] = set()
    for steps, wave in groupby(spread(floor, beams[best]), lambda step: step.cost):
        tips = [step.state for step in wave]
        lit.update(cell for cell, _ in tips)
        yield partial(spreading, steps, tips)
    closing = f"The beam {named(beams[best])} energises {plural(len(lit), 'tile')}."
    yield Frame(closing, picture(lit, []), len(lit))
