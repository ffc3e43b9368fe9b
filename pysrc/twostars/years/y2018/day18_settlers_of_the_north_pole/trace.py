"""The forest minute by minute, beside its value, until it repeats."""

from functools import partial

from twostars.frames import Dots, Frame, Legend, Line, Trace, grid, series
from twostars.lib.bitboard import to_rows
from twostars.words import plural

from .solution import Area, changes, search

SHOWN = 160  # acres a side
POINTS = 700
LEGEND: Legend = {
    ".": ("open ground", "empty"),
    "|": ("trees", "green"),
    "#": ("lumberyard", "gold"),
}


def trace(area: Area, part: int, *, minutes: int) -> Trace:
    history, cycle = search(area, changes(area), minutes)
    width, values = len(area[0]), [land.value() for land in history]
    title = "The area" if max(width, len(area)) <= SHOWN else "The area's top left corner"

    def frame(now: int, caption: str, *marks: Dots) -> Frame:
        layers = {"|": history[now].trees, "#": history[now].yards}
        rows = to_rows(layers, min(width, SHOWN), len(area), width + 1)[:SHOWN]
        known = range(len(history) if marks else now + 1)
        curve = [(minute, values[minute]) for minute in known[:: len(history) // POINTS + 1]]
        chart = series(
            "Trees × lumberyards",
            [Line(curve, "blue")],
            marks or [Dots([(now, values[now])], "hot")],
            axes=("minute", "resource value"),
            bounds=(0, 0, max(1, len(history) - 1), max(1, *values)),
        )
        return Frame(caption, [grid(title, rows, LEGEND), chart])

    def product(now: int) -> str:
        trees, yards = (board.bit_count() for board in history[now])
        return f"{plural(trees, 'wooded acre')} × {plural(yards, 'lumberyard')} = {values[now]:,}"

    for now in range(len(history)):
        yield partial(frame, now, f"Minute {now:,}: {product(now)}.")
    twin, caption, marks = minutes, f"After {plural(minutes, 'minute')}", []
    if cycle:
        twin, last = cycle.fold(minutes)[1], len(history) - 1
        marks = [Dots([(at, values[at]) for at in (cycle.start, last)], "violet", "the same area")]
        caption = (
            f"Minute {last:,} repeats minute {cycle.start:,}, a cycle of "
            f"{plural(cycle.period, 'minute')}. So minute {minutes:,} looks like minute {twin:,}"
        )
    marks.append(Dots([(twin, values[twin])], "gold", "the answer"))
    yield frame(twin, f"{caption}: {product(twin)}.", *marks)._replace(answer=values[twin])
