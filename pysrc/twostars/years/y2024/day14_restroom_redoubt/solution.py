"""Restroom Redoubt: columns and rows repeat apart, and a picture bunches the robots in both."""

from collections import Counter
from collections.abc import Sequence
from math import prod, sqrt
from operator import mul
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import sign, the
from twostars.lib.numbers import Congruence, both
from twostars.lib.points import SIDES, Point, corners
from twostars.progress import tracked
from twostars.spec import Drawn
from twostars.text import Text

NO_PICTURE = "The robots never bunch together, so no picture can be found."


class Robot(NamedTuple):
    x: int
    y: int
    dx: int
    dy: int


class Axis(NamedTuple):
    length: int
    motions: list[tuple[int, int]]  # each robot's start and speed

    def places(self, second: int) -> list[int]:
        length = self.length
        return [(start + speed * second) % length for start, speed in self.motions]

    def is_bunched(self, second: int) -> bool:
        """Whether the variance is over five standard errors below that of robots at random."""
        scattered = (self.length**2 - 1) / 12
        return variance(self.places(second)) < scattered * (1 - 5 / sqrt(len(self.motions)))


def parse(text: Text) -> list[Robot]:
    return text.each("p={x:natural},{y:natural} v={dx},{dy}", Robot)


def part1(robots: list[Robot], *, width: int, height: int, seconds: int) -> int:
    return prod(quadrants(tiles(*axes(robots, width, height), seconds), width, height))


def part2(robots: list[Robot], *, width: int, height: int) -> Drawn:
    across, down = axes(robots, width, height)
    meeting = both(bunching(across), bunching(down))
    if meeting is None:
        raise NoAnswer("The columns and the rows never bunch in the same second.")
    return Drawn(str(meeting.remainder), picture(tiles(across, down, meeting.remainder)))


def axes(robots: list[Robot], width: int, height: int) -> tuple[Axis, Axis]:
    for x, y, _, _ in robots:
        if x >= width or y >= height:
            raise NoAnswer(f"The robot at {x},{y} is outside a room of {width} by {height}.")
    across = Axis(width, [(robot.x, robot.dx % width) for robot in robots])
    return across, Axis(height, [(robot.y, robot.dy % height) for robot in robots])


def tiles(across: Axis, down: Axis, second: int) -> list[Point]:
    return list(map(Point, across.places(second), down.places(second)))


def quadrants(robots: list[Point], width: int, height: int) -> list[int]:
    """The robots in each, in reading order."""
    counts = Counter((sign(2 * x + 1 - width), sign(2 * y + 1 - height)) for x, y in robots)
    return [counts[x, y] for y in (-1, 1) for x in (-1, 1)]


def variance(places: Sequence[int]) -> float:
    squares: int = sum(map(mul, places, places))
    return squares / len(places) - (sum(places) / len(places)) ** 2


def bunching(axis: Axis) -> Congruence:
    seconds = filter(axis.is_bunched, tracked(range(axis.length)))
    several = "The robots bunch together more than once, so the picture cannot be told."
    return Congruence(the(seconds, NO_PICTURE, several), axis.length)


def picture(robots: list[Point]) -> str:
    """The part of the room where robots stand in lines."""
    taken = set(robots)
    lined = [at for at in taken if any(at + s in taken and at - s in taken for s in SIDES[:2])]
    low, high = corners(lined or taken)
    columns, rows = range(low.x, high.x + 1), range(low.y, high.y + 1)
    return "\n".join("".join(".#"[(x, y) in taken] for x in columns) for y in rows)
