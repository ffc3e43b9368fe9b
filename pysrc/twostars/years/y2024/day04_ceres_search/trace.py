"""The word search, with each find lighting up among the letters."""

from functools import partial

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import crosses, words

WAYS = [
    "up",
    "up and right",
    "right",
    "down and right",
    "down",
    "down and left",
    "left",
    "up and left",
]
# A letter is shown in lower case until it is part of a find.
LEGEND: Legend = {
    **dict.fromkeys("xmas.", ("in no find so far", "empty")),
    **dict.fromkeys("XMAS", ("found", "green")),
}


def trace(letters: Grid, part: int) -> Trace:
    canvas = bytearray(letters.lower().encode())
    thing, things = ("word", "words") if part == 1 else ("cross", "crosses")

    def frame(caption: str, focus: Cell | None, answer: int | None = None) -> Frame:
        shown = letters.with_cells(canvas.decode())
        return Frame(
            caption, chart("The letters", shown, LEGEND, focus=focus, letters=True), answer
        )

    count, focus = 0, None
    for count, find in enumerate(words(letters) if part == 1 else crosses(letters), 1):
        focus = find[0]
        for cell in find:
            canvas[cell] = ord(letters[cell])
        if part == 1:
            how = f"XMAS reads {WAYS[letters.eight.index(find[1] - focus)]} from this X"
        else:
            how = "both diagonals through this A read MAS, one way or the other"
        yield partial(frame, f"{thing.capitalize()} {count:,}: {how}.", focus)
    yield frame(f"The grid holds {plural(count, thing, things)}.", focus, count)
