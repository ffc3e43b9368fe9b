"""Let a stream fall, spread it a row at a time, and back up if it settles.

When a row settles, every stream that fed it is looked at again. So streams can be followed in any
order, with no recursion. The highest goes first.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Literal

from twostars.progress import report

from .solution import Vein, bounds

Flow = tuple[Literal["falls", "settles", "spills"], int, int]  # the first and the last square


class Ground:
    """The scan, with one row above it and a column to spare on each side."""

    def __init__(self, veins: list[Vein], spring: int):
        left, right, top, bottom = bounds(veins, spring)
        self.left, self.top, self.width = left - 1, top - 1, (width := right - left + 3)
        self.solid = solid = bytearray(width * (bottom - top + 2))  # clay or settled water
        self.wet, self.settled = bytearray(len(solid)), 0
        origin = self.top * width + self.left
        for x, x_end, y, y_end in veins:
            start = y * width + x - origin
            if x == x_end:
                solid[start : y_end * width + x - origin + 1 : width] = b"\1" * (y_end - y + 1)
            else:
                solid[start : start + x_end - x + 1] = b"\1" * (x_end - x + 1)
        # A spring beside the scan wets as much of it as one in the spare column.
        self.source = max(0, min(width - 1, spring - self.left)) + (0 if top else width)

    def pour(self) -> Iterator[Flow]:
        """Run the spring until nothing changes, and say what happens on the way."""
        solid, wet, width = self.solid, self.wet, self.width
        streams, floor = [self.source], len(solid) - width
        wet[self.source] = 1
        while streams:
            start = at = heappop(streams)
            if solid[at]:
                continue
            while at < floor and not solid[at + width] and not wet[at + width]:
                at += width
                wet[at] = 1
            if at > start:
                yield "falls", start, at
            if at >= floor or not solid[at + width]:  # it has left the scan, or joined other water
                continue
            first, last = solid.rfind(0, 0, at + width) - width, solid.find(0, at + width) - width
            left_wall, right_wall = solid.rfind(1, first, at), solid.find(1, at, last + 1)
            if left_wall >= 0:
                first = left_wall + 1
            elif not wet[first + width]:
                heappush(streams, first)
            if right_wall >= 0:
                last = right_wall - 1
            elif not wet[last + width]:
                heappush(streams, last)
            wet[first : last + 1] = water = b"\1" * (last + 1 - first)
            if left_wall < 0 or right_wall < 0:
                yield "spills", first, last
                continue
            solid[first : last + 1] = water
            self.settled += len(water)
            feeder = first - width - 1
            while (feeder := wet.find(1, feeder + 1, last + 1 - width)) >= 0:
                heappush(streams, feeder)
            yield "settles", first, last

    def reached(self) -> int:
        return self.wet.count(1, self.width)


def soaked(veins: list[Vein], spring: int) -> Ground:
    ground = Ground(veins, spring)
    for step, (_, _, last) in enumerate(ground.pour()):
        if step % 32 == 0:
            report(last, len(ground.wet))
    return ground
