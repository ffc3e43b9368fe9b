"""The blizzards, and among them all the places where the expedition could be."""

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.bitboard import from_rows, to_rows
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import WINDS, Moment, expedition

LEGEND: Legend = {
    ".": ("calm", "empty"),
    "#": ("wall", "solid"),
    **dict.fromkeys(WINDS + "*", ("blizzards", "blue")),
    "E": ("you could be here", "hot"),
}
TRIPS = "on the way across", "on the way back", "on the way across again"


def trace(valley: Grid, part: int) -> Trace:
    walls = from_rows(valley.rows(), "#", valley.width)

    def picture(moment: Moment) -> list[Panel]:
        east, west, south, north = moment.winds
        several = east & west | south & north | (east | west) & (south | north)
        layers = {"#": walls, **dict(zip(WINDS, moment.winds)), "*": several, "E": moment.places}
        rows = to_rows(layers, valley.width, valley.height, valley.width)
        return chart("The valley", Grid(rows), LEGEND, letters=valley.width < 45)

    def caption(minute: int, moment: Moment) -> str:
        places = plural(moment.places.bit_count(), "place")
        return f"Minute {minute:,}, {TRIPS[moment.trip]}: you could be in {places}."

    def ending(moment: Moment) -> tuple[str, int]:
        return f"You reach the goal after {plural(moment.minute, 'minute')}.", moment.minute

    return evolution(expedition(valley, 1 if part == 1 else 3), picture, caption, ending)
