"""The top of the tower as each rock lands, and then the leap over whole cycles."""

from functools import partial
from itertools import islice

from twostars.frames import Frame, Legend, Trace, grid
from twostars.words import plural

from .solution import FLOOR, Landing, height_after, landings, survey

LEGEND: Legend = {
    ".": ("air", "empty"),
    "o": ("rock", "blue"),
    "@": ("just landed", "hot"),
    "#": ("wall", "solid"),
}
SHOWN = 24  # rows


def trace(jets: str, part: int, *, rocks: int) -> Trace:
    heights, repeat = survey(jets, rocks)
    landing = Landing(0, 0, 0, bytearray([FLOOR]))
    for count, landing in enumerate(islice(landings(jets), len(heights) - 1), 1):
        caption = f"Rock {count:,} lands on row {landing.row:,}. The height is {heights[count]:,}."
        yield partial(_frame, caption, landing)
    height = height_after(rocks, heights, repeat)
    caption = f"After {plural(rocks, 'rock')} the tower is {plural(height, 'row')} high."
    if repeat:
        gain = heights[-1] - heights[repeat.start]
        caption = (
            f"At rock {count:,} the top is as it was {plural(repeat.period, 'rock')} before. "
            f"Each such cycle adds {plural(gain, 'row')}. {caption}"
        )
    yield _frame(caption, landing)._replace(answer=height)


def _frame(caption: str, landing: Landing) -> Frame:
    rock, row, _, tower = landing
    top = max(SHOWN, len(tower) + 2)

    def drawn(y: int) -> str:
        old = tower[y] if y < len(tower) else 0
        new = rock >> 8 * (y - row) if y >= row else 0
        cells = "".join(".o@"[(old >> x & 1) + (new >> x & 1)] for x in range(7))
        return f"#{cells}#" if y else "#" * 9

    rows = map(drawn, reversed(range(top - SHOWN, top)))
    return Frame(caption, [grid("The top of the tower", rows, LEGEND)])
