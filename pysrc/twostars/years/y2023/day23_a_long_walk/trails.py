"""The map as trails between numbered junctions."""

from itertools import pairwise
from typing import NamedTuple

from twostars.lib.grids import Cell, Grid

from .meta import JUNCTIONS

START, GOAL = 0, 1
OPEN = ".^>v<"


class Trail(NamedTuple):
    ends: tuple[int, int]
    cells: list[Cell]  # both ends too
    passable: tuple[bool, bool]  # on ice: forwards, and backwards

    @property
    def steps(self) -> int:
        return len(self.cells) - 1


class Hike(NamedTuple):
    steps: int
    taken: int  # a bit for each trail


def trails(forest: Grid) -> list[Trail]:
    """Those that the start leads to, nearest first. Dead ends and loops are of no use."""
    start, goal = forest.find("."), forest.rfind(".")
    numbers, queue = {start: START, goal: GOAL}, [start]
    walked: set[tuple[Cell, Cell]] = set()
    found = []
    for junction in queue:
        for first in forest.around(junction, but="#"):
            if (junction, first) in walked:
                continue
            cells = [junction, first]
            if not _follow(forest, cells, numbers) or (end := cells[-1]) == junction:
                continue
            walked.add((end, cells[-2]))
            if end not in numbers:
                numbers[end] = len(numbers)
                queue.append(end)
                if len(numbers) > JUNCTIONS.most:
                    raise JUNCTIONS.error()
            passable = _passable(forest, cells), _passable(forest, cells[::-1])
            found.append(Trail((numbers[junction], numbers[end]), cells, passable))
    return found


def _follow(forest: Grid, cells: list[Cell], known: dict[Cell, int]) -> bool:
    """Lengthen a trail up to the next junction. False if it comes to a dead end."""
    before, at = cells
    while at not in known:
        onward = [at + s for s in forest.sides if forest[at + s] in OPEN and at + s != before]
        if len(onward) != 1:
            return bool(onward)
        before, at = at, onward[0]
        cells.append(at)
    return True


def _passable(forest: Grid, cells: list[Cell]) -> bool:
    slopes = dict(zip("^>v<", forest.sides))
    return all(slopes[forest[a]] == b - a for a, b in pairwise(cells) if forest[a] != ".")
