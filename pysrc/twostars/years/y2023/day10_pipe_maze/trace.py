"""The loop growing from S both ways until its ends meet; then its inside, row by row."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace
from twostars.frames.views import chart, respelled
from twostars.lib.grids import Cell, Grid
from twostars.words import plural

from .solution import enclosed, main_loop

LEGEND: Legend = {
    ".": ("ground", "empty"),
    "#": ("other pipe", "dim"),
    **dict.fromkeys("-|╭╯╮╰", ("the loop", "blue")),
    "S": ("the start", "green"),
    "@": ("farthest so far", "hot"),
    "I": ("inside", "gold"),
}
STRAY = str.maketrans("|-LJ7F", "######")
SINGLE, LEAPS = 20, 30  # frames, which are large once the loop is long


def trace(field: Grid, part: int) -> Trace:
    loop = main_loop(field)
    half = len(loop) // 2
    bare = field.with_cells(field.translate(STRAY))

    def picture(steps: int, inside: Sequence[Cell] | None = None) -> list[Panel]:
        marks: dict[str, list[Cell]] = {pipe: [] for pipe in "|-LJ7FS"}
        for cell in loop[: steps + 1] + loop[len(loop) - steps :]:
            marks[field[cell]].append(cell)
        marks |= {"@": [loop[steps], loop[-steps]]} if inside is None else {"I": [*inside]}
        focus = loop[steps] if inside is None else None
        panels = chart("The field", bare, LEGEND, marks, focus=focus, letters=True)
        return respelled(panels, "FJ7L", "╭╯╮╰")

    def following(steps: int) -> Frame:
        return Frame(
            f"The loop is followed {plural(steps, 'step')} each way from S.", picture(steps)
        )

    def scanning(rows: int) -> Frame:
        found = tiles[: bisect_left(tiles, field.cell((0, rows)))]
        caption = f"Down to row {rows:,}, {plural(len(found), 'tile')} had an odd number of "
        return Frame(caption + "the loop's northward pipes to the left.", picture(half, found))

    single = SINGLE if part == 1 else 1
    for steps in [*range(1, half)[:single], *range(single + 1, half, 1 + half // LEAPS)]:
        yield partial(following, steps)
    if part == 1:
        yield Frame(f"The two ends meet {plural(half, 'step')} from S.", picture(half), half)
        return
    tiles = enclosed(field, loop)
    for rows in range(1, field.height, 1 + field.height // LEAPS):
        yield partial(scanning, rows)
    yield Frame(
        f"The loop encloses {plural(len(tiles), 'tile')}.", picture(half, tiles), len(tiles)
    )
