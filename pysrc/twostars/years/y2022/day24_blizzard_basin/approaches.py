from collections.abc import Iterator
from functools import partial
from math import lcm

from twostars.lib.grids import Grid
from twostars.lib.search import breadth_first, first
from twostars.progress import share
from twostars.spec import Approach

from .solution import BLOCKED

State = tuple[int, int, int]  # x and y from the first tile inside, and the minute within the period


def searched(valley: Grid, trips: int) -> int:
    rows = [row[1:-1] for row in valley.rows()]
    inside, width, height = rows[1:-1], valley.width - 2, valley.height - 2
    gaps, period = [(rows[0].find("."), -1), (rows[-1].find("."), height)], lcm(width, height)

    def calm(x: int, y: int, minute: int) -> bool:
        if not (0 <= x < width and 0 <= y < height):
            return (x, y) in gaps
        return (
            inside[y][(x - minute) % width] != ">"
            and inside[y][(x + minute) % width] != "<"
            and inside[(y - minute) % height][x] != "v"
            and inside[(y + minute) % height][x] != "^"
        )

    def onward(state: State) -> Iterator[State]:
        x, y, minute = state
        for near in ((x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if calm(*near, minute + 1):
                yield *near, (minute + 1) % period

    minute = 0
    for trip in range(trips):
        with share(trip / trips, (trip + 1) / trips):
            steps = breadth_first([(*gaps[0], minute % period)], onward, width**2 * height // 3)
            minute += first(steps, lambda state: state[:2] == gaps[1], BLOCKED).cost
        gaps.reverse()
    return minute


APPROACHES = (
    Approach(
        "place-and-time",
        "Search places and times",
        "O(minutes × area)",
        "Searches breadth first, one place and minute at a time, looking upwind for blizzards.",
        partial(searched, trips=1),
        partial(searched, trips=3),
    ),
)
