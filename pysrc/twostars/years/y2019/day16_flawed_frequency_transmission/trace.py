"""The digits, phase after phase, beside the pattern that makes them."""

from twostars.frames import Frame, Item, Legend, Panel, Trace, grid, table
from twostars.progress import share, tracked
from twostars.words import plural

from .phases import transformed
from .solution import SHOWN, from_offset, is_past_middle, summed, written

LEGEND: Legend = {"0": ("left out", "empty"), "+": ("added", "blue"), "-": ("taken away", "hot")}
SIDE = 48


def trace(signal: bytes, part: int, *, phases: int, repeats: int = 1) -> Trace:
    offset, tail = (0, signal) if part == 1 else from_offset(signal, repeats)
    pattern, digits = _pattern(offset, len(tail)), tail
    stride = 1 + phases // (101 if len(tail) < 10_000 else 11)
    rows: list[list[Item]] = []
    done = 0
    for phase in tracked(sorted({*range(min(phases, 5)), *range(0, phases, stride), phases})):
        with share(0, 0):
            if is_past_middle(offset, tail):
                digits = summed(tail, phase)
            else:
                digits = transformed(digits, offset, phase - done)
        done, message = phase, written(digits)
        rows = [*rows[-7:], [(phase, "dim"), (message, "gold" if phase == phases else "plain")]]
        panels = [pattern, table("Phases", ["Phase", "Digits"], rows, current=len(rows) - 1)]
        where = f"the {SHOWN} digits at offset {offset:,}" if part == 2 else "the first digits"
        caption = f"After {plural(phase, 'phase')}, {where} are {message}."
        yield Frame(caption, panels, message if phase == phases else None)


def _pattern(offset: int, count: int) -> Panel:
    """Its top left corner, from the offset on."""
    places = range(offset + 1, offset + 1 + min(count, SIDE))
    rows = ["".join("0+0-"[place // run % 4] for place in places) for run in places[: SIDE // 2]]
    return grid("What each new digit (a row) takes from the old (columns)", rows, LEGEND)
