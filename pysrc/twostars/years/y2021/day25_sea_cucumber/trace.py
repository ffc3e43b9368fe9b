"""The two herds drifting into diagonal jams."""

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.bitboard import Board, to_rows
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import herds, part1

LEGEND: Legend = {".": ("free", "empty"), ">": ("goes east", "blue"), "v": ("goes south", "gold")}


def trace(rows: list[str], part: int) -> Trace:
    width, height, answer = len(rows[0]), len(rows), part1(rows)

    def picture(boards: tuple[Board, Board]) -> list[Panel]:
        floor = Grid(to_rows(dict(zip(">v", boards)), width, height, width))
        return chart("The sea floor", floor, LEGEND, letters=width <= 40)

    return evolution(
        herds(rows),
        picture,
        lambda step, _: f"The herds after {plural(step, 'step')}.",
        lambda _: (f"The herds are jammed: nobody moves in their step {answer:,}.", answer),
    )
