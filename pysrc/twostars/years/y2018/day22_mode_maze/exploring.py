"""The cave worked out as far as it is visited, and a search with a heap that keeps its routes."""

from collections.abc import Iterator
from heapq import heappop, heappush

from twostars.errors import TooLarge

from .solution import ACROSS, DOWN, MODULUS, TORCH, Scan, require_torch

State = tuple[int, int, int]  # x, y, tool
MOST_LEVELS = 5_000_000
MOST_STATES = 2_000_000


class Cave:
    def __init__(self, scan: Scan):
        self.scan = scan
        self._rows: list[list[int]] = []  # of erosion levels; none is longer than the one above
        self._known = 0
        self._require_room(scan.x, scan.y)

    def terrain(self, x: int, y: int) -> int:
        if y >= len(self._rows) or x >= len(self._rows[y]):
            self._extend(x, y)
        return self._rows[y][x] % 3

    def _require_room(self, x: int, y: int) -> None:
        if max(self._known, (x + 1) * (y + 1)) > MOST_LEVELS:
            raise TooLarge(f"At most {MOST_LEVELS:,} regions can be worked out this way.")

    def _extend(self, to_x: int, to_y: int) -> None:
        self._require_room(to_x, to_y)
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


def explore(cave: Cave, switch: int, guided: bool) -> Iterator[tuple[int, State, State]]:
    """Each state as it is settled, with its minutes and the state before, up to the target.

    A `guided` search adds the distance still to go, which makes it A*.
    """
    require_torch(cave.scan)
    _, to_x, to_y = cave.scan
    start = (0, 0, TORCH)
    best, heap = {start: 0}, [(0, 0, start, start)]
    while True:
        _, minutes, state, before = heappop(heap)
        if minutes > best[state]:
            continue
        yield minutes, state, before
        if state == (to_x, to_y, TORCH):
            return
        if len(best) > MOST_STATES:
            raise TooLarge(f"At most {MOST_STATES:,} states can be searched this way.")
        x, y, tool = state
        moves = [(1, u, v, tool) for u, v in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))]
        moves += [(switch, x, y, other) for other in range(3) if other != tool]
        for cost, u, v, held in moves:
            then, after = minutes + cost, (u, v, held)
            if u >= 0 <= v and then < best.get(after, then + 1) and cave.terrain(u, v) != held:
                best[after] = then
                to_go = abs(u - to_x) + abs(v - to_y) if guided else 0
                heappush(heap, (then + to_go, then, after, state))
