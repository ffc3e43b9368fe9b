"""The lights, step by step."""

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.bitboard import Board, to_rows
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import Rows, animation, corners, stride_of


def trace(rows: Rows, part: int, *, steps: int) -> Trace:
    stuck = corners(rows) if part == 2 else 0
    legend: Legend = {".": ("off", "empty"), "#": ("on", "green")}
    if stuck:
        legend = {**legend, "@": ("stuck on", "hot")}

    def picture(lit: Board) -> list[Panel]:
        drawn = to_rows({"#": lit, "@": stuck}, len(rows[0]), len(rows), stride_of(rows))
        return chart("The lights", Grid(drawn), legend)

    def caption(step: int, lit: Board) -> str:
        when = f"After {plural(step, 'change')}" if step else "At first"
        corners_too = ", with the stuck corners" * bool(stuck and not step)
        return f"{when}{corners_too}, {plural(lit.bit_count(), 'light is', 'lights are')} on."

    def ending(lit: Board) -> tuple[str, int]:
        return f"The animation ends with {plural(lit.bit_count(), 'light')} on.", lit.bit_count()

    return evolution(animation(rows, steps, stuck), picture, caption, ending)
