from collections import deque

from twostars.errors import NoAnswer
from twostars.lib.grids import Cell, Grid
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import NO_WAY, STARTS, heights_of


def from_each_start(hill: Grid) -> int:
    heights = heights_of(hill)

    def climb(start: Cell) -> int | None:
        steps, queue = {start: 0}, deque([start])
        while queue:
            cell = queue.popleft()
            if hill[cell] == "E":
                return steps[cell]
            for near in hill.around(cell):
                if near not in steps and heights[near] <= heights[cell] + 1:
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return None

    lengths = list(filter(None, map(climb, tracked(hill.cells(STARTS[2])))))
    if not lengths:
        raise NoAnswer(NO_WAY)
    return min(lengths)


APPROACHES = (
    Approach(
        "from-each-start",
        "Search from every low square",
        "O(cells × starts)",
        "Runs part 1's search again from each square of height a.",
        part2=from_each_start,
    ),
)
