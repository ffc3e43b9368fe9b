"""Places and directions in a plane without edges. y grows downwards, as the rows of a text do."""

from collections.abc import Iterable
from typing import NamedTuple


class Point(NamedTuple):
    """Equal to the plain pair (x, y), which a hot loop may use in its place."""

    x: int
    y: int

    def __add__(self, other: tuple[int, int]) -> "Point":  # type: ignore[override]
        return _new(Point, (self[0] + other[0], self[1] + other[1]))

    def __sub__(self, other: tuple[int, int]) -> "Point":
        return _new(Point, (self[0] - other[0], self[1] - other[1]))

    def __mul__(self, factor: int) -> "Point":  # type: ignore[override]
        return _new(Point, (self[0] * factor, self[1] * factor))

    def __rmul__(self, factor: int) -> "Point":  # type: ignore[override]
        return self * factor

    def __neg__(self) -> "Point":
        return self * -1

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def turned(self, quarters: int) -> "Point":
        """Turned clockwise about the origin; a negative number turns to the left."""
        x, y = self
        return _new(Point, ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4])

    def distance(self, other: tuple[int, int] = (0, 0)) -> int:
        """In steps along the axes."""
        return abs(self[0] - other[0]) + abs(self[1] - other[1])

    def around(self, steps: Iterable[tuple[int, int]] | None = None) -> list["Point"]:
        """The four neighbours, or those that other `steps` lead to."""
        x, y = self
        return [_new(Point, (x + dx, y + dy)) for dx, dy in steps or SIDES]


_new = tuple.__new__  # twice as quick as Point(x, y)

ORIGIN = Point(0, 0)
NORTH, EAST, SOUTH, WEST = SIDES = Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)
CORNERS = NORTH + EAST, SOUTH + EAST, SOUTH + WEST, NORTH + WEST
EIGHT = tuple(step for pair in zip(SIDES, CORNERS) for step in pair)  # clockwise from north
HEADINGS = {mark: step for marks in ("^>v<", "NESW", "URDL") for mark, step in zip(marks, SIDES)}
COMPASS = dict(zip(SIDES, ("north", "east", "south", "west")))


def corners(points: Iterable[tuple[int, int]]) -> tuple[Point, Point]:
    """The top left and the bottom right of the least box that holds some points."""
    xs, ys = zip(*points)
    return Point(min(xs), min(ys)), Point(max(xs), max(ys))
