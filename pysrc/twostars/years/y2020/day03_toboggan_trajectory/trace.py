"""The toboggan on its way down, wrapping round one copy of the map."""

from collections.abc import Sequence
from functools import partial
from math import prod

from twostars.frames import Frame, Item, Panel, Tone, Trace, grid, table, window
from twostars.progress import share, tracked
from twostars.words import plural

from .solution import SLOPES, Forest

ROWS, COLUMNS = 21, 62
LEGEND: dict[str, tuple[str, Tone]] = {
    ".": ("open", "empty"),
    "#": ("tree", "green"),
    "O": ("clear landing", "blue"),
    "X": ("tree hit", "bad"),
}
Slopes = Sequence[tuple[int, int]]


def trace(forest: Forest, part: int, *, right: int = 3, down: int = 1) -> Trace:
    slopes: Slopes = [(right, down)] if part == 1 else SLOPES
    width = len(forest[0])
    hits: list[int] = []

    def step(move: int) -> Frame:
        right, down = slopes[len(hits) - 1]
        x, y = move * right % width, move * down
        caption = f"Starting at the top left, each move goes {right} right and {down} down."
        if move:
            how = "wraps round the map and " if x < right else ""
            what = f"hits tree number {hits[-1]:,}" if forest[y][x] == "#" else "lands in the open"
            caption = f"Move {move:,} {how}{what}, at row {y + 1:,}, column {x + 1:,}."
        return Frame(caption, _panels(forest, slopes, hits, move))

    for index, (right, down) in enumerate(slopes):
        hits.append(0)
        with share(index / len(slopes), (index + 1) / len(slopes)):
            for move in tracked(range((len(forest) - 1) // down + 1)):
                hits[-1] += forest[move * down][move * right % width] == "#"
                yield partial(step, move)
    caption = f"The toboggan is off the bottom of the map, having hit {plural(hits[0], 'tree')}."
    if part == 2:
        caption = f"The five counts multiply to {' × '.join(map(str, hits))} = {prod(hits):,}."
    yield Frame(caption, _panels(forest, slopes, hits, move), prod(hits))


def _panels(forest: Forest, slopes: Slopes, hits: list[int], move: int) -> list[Panel]:
    (right, down), width = slopes[len(hits) - 1], len(forest[0])
    x, y = move * right % width, move * down
    rows, columns = window(len(forest), y, ROWS), window(width, x, COLUMNS)
    picture = [list(forest[row][columns.start : columns.stop]) for row in rows]
    for row, squares in zip(rows, picture):
        column = row // down * right % width
        if row <= y and row % down == 0 and column in columns:
            squares[column - columns.start] = "X" if forest[row][column] == "#" else "O"
    counts: list[Item] = [hits[i] if i < len(hits) else "" for i in range(len(slopes))]
    return [
        grid(
            f"Rows {rows.start + 1:,} to {rows.stop:,}",
            map("".join, picture),
            LEGEND,
            lit=[(x - columns.start, y - rows.start)],
        ),
        table(
            "Trees hit",
            ["Right", "Down", "Trees"],
            [[*slope, count] for slope, count in zip(slopes, counts)],
            current=len(hits) - 1,
        ),
    ]
