"""The search spreading by total risk, and the way back from the goal. A large cave is sampled."""

from collections.abc import Iterator, Sequence

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.lib.grids import Cell, Grid

from .buckets import totals
from .solution import ends, tiled

LEGEND: Legend = {
    **dict.fromkeys("12345", ("risk up to 5", "empty")),
    **dict.fromkeys("6789", ("higher risk", "dim")),
    "o": ("reached", "blue"),
    "*": ("just reached", "hot"),
    "@": ("the safest way", "gold"),
}


def trace(cave: Grid, part: int, *, tiles: int = 1) -> Trace:
    whole = tiled(cave, tiles)
    start, goal = ends(whole)
    reached = totals(whole, start, goal)
    answer = reached[goal] - reached[start]
    scale, stride = 1 + (max(whole.width, whole.height) - 1) // 100, 1 + answer // 45
    across, down = range(0, whole.width, scale), range(0, whole.height, scale)
    samples = [[whole.cell((x, y)) for x in across] for y in down]
    title = "The cave" if scale == 1 else f"The cave, {scale} by {scale} cells to a square"
    small = max(whole.width, whole.height) <= 20
    labelled = list(map(whole.point, whole.cells())) if small else []

    def mark(at: Cell, risk: int) -> str:
        if not 0 < reached[at] <= risk + 1:
            return whole[at]
        return "*" if reached[at] > risk + 1 - stride else "o"

    def picture(rows: list[list[str]]) -> list[Panel]:
        digits = [(x, y, rows[y][x]) for x, y in labelled if rows[y][x].isdigit()]
        return [grid(title, map("".join, rows), LEGEND, labels=digits)]

    for risk in range(0, answer + 1, stride):
        rows = [[mark(at, risk) for at in row] for row in samples]
        yield Frame(f"These can be reached with a total risk of at most {risk:,}.", picture(rows))
    rows = [[whole[at] for at in row] for row in samples]
    for x, y in map(whole.point, _way_back(whole, reached, start, goal)):
        rows[y // scale][x // scale] = "@"
    yield Frame(f"The safest way has a total risk of {answer:,}.", picture(rows), answer)


def _way_back(cave: Grid, reached: Sequence[int], start: Cell, at: Cell) -> Iterator[Cell]:
    yield at
    while at != start:
        at = min((reached[near], near) for near in cave.around(at) if reached[near])[1]
        yield at
