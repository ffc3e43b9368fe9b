"""Spiral Memory: a square's place follows from its number, as each ring ends on an odd square."""

from collections.abc import Iterator
from itertools import count
from math import isqrt

from twostars.lib.points import EIGHT, ORIGIN, Point
from twostars.text import Text, lone_number


def parse(text: Text) -> int:
    number = int(lone_number.digits(text, "one number"))
    if not number:
        raise text.expected(0, "a number of at least 1")
    return number


def part1(square: int) -> int:
    return place(square).distance()


def part2(bound: int) -> int:
    return next(value for _, value in sums() if value > bound)


def place(square: int) -> Point:
    ring = (isqrt(square - 1) + 1) // 2
    if not ring:
        return ORIGIN
    side, along = divmod(square - (2 * ring - 1) ** 2, 2 * ring)
    return Point(ring, ring - along).turned(-side)


def sums() -> Iterator[tuple[Point, int]]:
    """Each square in turn, with the sum of those round it that are already written."""
    written: dict[Point, int] = {}
    for point in map(place, count(1)):
        written[point] = sum(written.get(near, 0) for near in point.around(EIGHT)) or 1
        yield point, written[point]
