"""The hull as the robot paints it."""

from collections.abc import Iterator

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import Ending, evolution
from twostars.frames.views import plotted
from twostars.lib.points import NORTH, ORIGIN, SIDES, Point, corners
from twostars.words import plural

from ..intcode.reading import Program
from .solution import BLACK, WHITE, Hull, lettering, strokes

LEGEND: Legend = {
    ".": ("not painted", "empty"),
    "x": ("painted black", "dim"),
    "#": ("painted white", "blue"),
    "@": ("robot", "hot"),
}


def trace(program: Program, part: int) -> Trace:
    moves = list(strokes(program, BLACK if part == 1 else WHITE))
    frame = corners([NORTH, ORIGIN, *((x, y) for x, y, *_ in moves)])
    hull: Hull = {}

    def places() -> Iterator[Point]:
        yield ORIGIN
        for x, y, colour, heading in moves:
            hull[x, y] = colour
            yield SIDES[heading] + (x, y)

    def picture(robot: Point) -> list[Panel]:
        black, white = ([at for at in hull if hull[at] == colour] for colour in (BLACK, WHITE))
        marks: dict[str, list[tuple[int, int]]]
        marks = {".": list(frame), "x": black, "#": white, "@": [robot]}
        return [plotted("The hull", marks, LEGEND, focus=robot)]

    def caption(number: int, _: Point) -> str:
        return (
            f"After {plural(number, 'move')}, the robot has painted {plural(len(hull), 'panel')}."
        )

    def ending(_: Point) -> Ending:
        if part == 1:
            return f"The robot halts. It has painted {plural(len(hull), 'panel')}.", len(hull)
        letters = lettering(hull)
        return f"The white panels spell {letters.value}.", letters

    return evolution(places(), picture, caption, ending)
