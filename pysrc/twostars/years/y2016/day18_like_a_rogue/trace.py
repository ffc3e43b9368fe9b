"""The room, row by row; a deep one is shown at intervals."""

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.progress import tracked
from twostars.words import plural

from .solution import descent
from .words import unpacked

HEIGHT, WIDTH, LEAPS = 40, 160, 40
LEGEND: Legend = {".": ("safe", "empty"), "^": ("trap", "bad")}


def trace(first: str, part: int, *, rows: int) -> Trace:
    shown = {*range(1, min(rows, HEIGHT) + 1), *(rows * n // LEAPS for n in range(1, LEAPS + 1))}
    stops = sorted({row - up for row in shown for up in range(HEIGHT + 1) if row - up > 0})
    stretches = list(zip([0, *stops], stops))
    width, recent = min(WIDTH, len(first)), [first[:WIDTH]]

    def picture(stop: int) -> list[Panel]:
        title = f"Rows {max(1, stop - HEIGHT + 1):,} to {stop:,}" if stop > 1 else "Row 1"
        padding = [" " * width] * (min(rows, HEIGHT) - stop)
        return [grid(title, recent[-HEIGHT - 1 : -1] + padding, LEGEND)]

    for stop, (safe, row) in zip(stops, descent(first, rows, tracked(stretches))):
        recent.append(unpacked(row[:3], width))
        if stop in shown:
            yield Frame(f"Up to row {stop:,}: {plural(safe, 'safe tile')}.", picture(stop))
    yield Frame(f"The room has {plural(safe, 'safe tile')}.", picture(rows), safe)
