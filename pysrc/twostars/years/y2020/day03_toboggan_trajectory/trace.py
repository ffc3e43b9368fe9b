"""The toboggan on its way down, wrapping round one copy of the map."""

from functools import partial
from itertools import zip_longest
from math import prod

from twostars.frames import Frame, Legend, Panel, Trace, grid, table, window
from twostars.progress import tracked
from twostars.words import plural

from .solution import SLOPES, Forest

LEGEND: Legend = {
    ".": ("open", "empty"),
    "#": ("tree", "green"),
    "O": ("clear landing", "blue"),
    "X": ("tree hit", "bad"),
}


def trace(forest: Forest, part: int, **slope: int) -> Trace:
    slopes = [(slope["right"], slope["down"])] if part == 1 else SLOPES
    width, hits = len(forest[0]), list[int]()

    def panels(x: int, y: int) -> list[Panel]:
        rows, columns = window(len(forest), y, 21), window(width, x, 62)
        shown = (marked[row][columns.start : columns.stop] for row in rows)
        lit = [(x - columns.start, y - rows.start)]
        counts = ([*pair, count] for pair, count in zip_longest(slopes, hits, fillvalue=""))
        return [
            grid(f"Rows {rows.start + 1:,} to {rows.stop:,}", shown, LEGEND, lit=lit),
            table("Trees hit", ["Right", "Down", "Trees"], counts, current=len(hits) - 1),
        ]

    def step(x: int, y: int) -> Frame:
        how = "wraps round the map and " * (x < right)
        what = f"hits tree number {hits[-1]:,}" if forest[y][x] == "#" else "lands in the open"
        moved = f"Move {y // down:,} {how}{what}, at row {y + 1:,}, column {x + 1:,}."
        start = f"Starting at the top left, each move goes {right} right and {down} down."
        return Frame(moved if y else start, panels(x, y))

    for right, down in tracked(slopes):
        hits.append(0)
        marked = list(forest)
        for move, y in enumerate(range(0, len(forest), down)):
            x, row = move * right % width, forest[y]
            hits[-1] += row[x] == "#"
            marked[y] = row[:x] + ("X" if row[x] == "#" else "O") + row[x + 1 :]
            yield partial(step, x, y)
    caption = f"The toboggan is off the bottom of the map, having hit {plural(hits[0], 'tree')}."
    if part == 2:
        caption = f"The five counts multiply to {' × '.join(map(str, hits))} = {prod(hits):,}."
    yield Frame(caption, panels(x, y), prod(hits))
