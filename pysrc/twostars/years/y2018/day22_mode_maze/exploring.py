"""The cave to the letter, worked out as far as it is visited, and a plain search through it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.search import Step, cheapest_first

from .meta import LEVELS

ROCKY, WET, NARROW = range(3)
NEITHER, TORCH, GEAR = range(3)  # each tool has the number of the terrain that forbids it
MODULUS, ACROSS, DOWN = 20183, 16807, 48271
State = tuple[int, int, int]  # x, y, tool


class Scan(NamedTuple):
    depth: int
    x: int
    y: int

    def require_torch(self) -> None:
        if self.depth % MODULUS % 3 == WET:
            raise NoAnswer("At this depth the mouth and the target are wet: no torch can be used.")

    def to_go(self, state: State) -> int:
        return abs(state[0] - self.x) + abs(state[1] - self.y)


class Cave:
    def __init__(self, scan: Scan):
        self.scan = scan
        self._rows: list[list[int]] = []  # of erosion levels; none is longer than the one above
        self._known = 0
        LEVELS.check((scan.x + 1) * (scan.y + 1))

    def terrain(self, x: int, y: int) -> int:
        if y >= len(self._rows) or x >= len(self._rows[y]):
            self._extend(x, y)
        return self._rows[y][x] % 3

    def onward(self, switch: int, state: State) -> Iterator[tuple[State, int]]:
        x, y, tool = state
        yield (x, y, 3 - tool - self.terrain(x, y)), switch
        for u, v in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if u >= 0 <= v and self.terrain(u, v) != tool:
                yield (u, v, tool), 1

    def _extend(self, to_x: int, to_y: int) -> None:
        LEVELS.check(max(self._known, (to_x + 1) * (to_y + 1)))
        rows, top = self._rows, to_y
        rows += [[] for _ in range(to_y + 1 - len(rows))]
        while top and len(rows[top - 1]) <= to_x:
            top -= 1
        for y in range(top, to_y + 1):
            for x in range(len(rows[y]), to_x + 1):
                if (x, y) == (self.scan.x, self.scan.y):
                    index = 0
                elif x and y:
                    index = rows[y][x - 1] * rows[y - 1][x]
                else:
                    index = x * ACROSS + y * DOWN
                rows[y].append((index + self.scan.depth) % MODULUS)
                self._known += 1


def explore(cave: Cave, switch: int, guided: bool) -> Iterator[Step[State]]:
    """Each state as it is settled, up to the target. A `guided` search is A*."""
    onward = partial(cave.onward, switch)
    scan = cave.scan
    scan.require_torch()
    for step in cheapest_first([(0, 0, TORCH)], onward, estimate=scan.to_go if guided else None):
        yield step
        if step.state == (scan.x, scan.y, TORCH):
            return
