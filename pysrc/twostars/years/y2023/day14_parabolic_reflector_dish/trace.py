"""The rocks rolling a cell at a time through the first tilts; then spin by spin, until a repeat."""

from functools import partial
from itertools import islice

from twostars.frames import Dots, Frame, Legend, Line, Panel, Trace, series
from twostars.frames.views import chart
from twostars.lib.bitboard import Board, to_rows, without
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import Platform, course, load, rolling, twin

LEGEND: Legend = {
    ".": ("floor", "empty"),
    "#": ("cube", "solid"),
    "O": ("round rock", "blue"),
    "o": ("just moved here", "hot"),
}
CHARTED = 400  # spin cycles


def trace(platform: Platform, part: int, *, cycles: int = 1) -> Trace:
    def picture(rocks: Board, before: Board) -> list[Panel]:
        layers = {".": platform.floor, "O": rocks, "o": without(rocks, before)}
        rows = to_rows(layers, platform.width, platform.height, platform.stride, blank="#")
        return chart("The platform", Grid(rows), LEGEND)

    def tilting(side: str, rocks: Board, before: Board) -> Frame:
        moved = plural(without(rocks, before).bit_count(), "rock")
        caption = f"{moved} rolled a cell" if rocks != before else "the rocks are about to roll"
        return Frame(f"Tilted {side}: {caption}.", picture(rocks, before))

    rocks = platform.rocks
    for side, step in islice(platform.tilts.items(), 1 if part == 1 else 4 * bool(cycles)):
        before = rocks
        for rocks in rolling(platform, before, step):
            yield partial(tilting, side, rocks, before)
            before = rocks
    if part == 1:
        answer = load(platform, rocks)
        yield Frame(f"The rocks rest, with a load of {answer:,}.", picture(rocks, rocks), answer)
        return

    history, cycle = course(platform, cycles)
    loads = [(number, load(platform, rocks)) for number, rocks in enumerate(history)]

    def panels(number: int, upto: int, mark: Dots) -> list[Panel]:
        line = Line(loads[min(1, upto) : upto + 1][-CHARTED:], "blue")
        curve = series("The load", [line], [mark], axes=("spin cycle", "load"))
        return [*picture(history[number], history[max(0, number - 1)]), curve]

    def spinning(number: int) -> Frame:
        caption = f"After {plural(number, 'spin cycle')}, the load is {loads[number][1]:,}."
        return Frame(caption, panels(number, number, Dots([loads[number]], "hot", "now")))

    for number in range(1, len(history)):
        yield partial(spinning, number)
    same = twin(cycle, cycles)
    answer = loads[same][1]
    closing = f"After {plural(cycles, 'spin cycle')}, the load is {answer:,}."
    if cycle:
        repeat = f"From spin {cycle.start:,} on, layouts repeat with period {cycle.period:,}"
        closing = f"{repeat}. Spin {cycles:,} is like spin {same:,}, with a load of {answer:,}."
    mark = Dots([loads[same]], "gold", "the answer")
    yield Frame(closing, panels(same, len(history) - 1, mark), answer)
