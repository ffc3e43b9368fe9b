"""The map filling with antinodes, a pair of antennas at a time."""

from functools import partial

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import FREQUENCIES, beyond, in_line, pairs

LEGEND: Legend = {
    ".": ("nothing", "empty"),
    **dict.fromkeys(FREQUENCIES, ("antenna", "solid")),
    "#": ("antinode", "blue"),
    "@": ("this pair", "gold"),
    "*": ("its antinodes", "hot"),
}


def trace(city: Grid, part: int) -> Trace:
    rule = beyond if part == 1 else in_line
    found: set[Cell] = set()

    def frame(caption: str, pair: list[Cell], made: list[Cell], answer: int | None = None) -> Frame:
        marks = {"#": list(found), "*": made, "@": pair}
        return Frame(
            caption, chart("The city", city, LEGEND, marks, letters=city.width < 30), answer
        )

    for one, other in pairs(city):
        made = [city.cell(point) for point in rule(city, one, other)]
        caption = (
            f"The “{city[city.cell(one)]}” antennas at {one} and {other} make "
            f"{plural(len(made), 'antinode')} on the map, {len(set(made) - found):,} new."
        )
        found.update(made)
        yield partial(frame, caption, [city.cell(one), city.cell(other)], made)
    yield frame(f"There are antinodes in {plural(len(found), 'place')}.", [], [], len(found))
