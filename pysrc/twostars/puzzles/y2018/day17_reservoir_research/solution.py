"""Reservoir Research: let a stream fall, spread it a row at a time, and back up if it settles.

When a row settles, every stream that fed it is looked at again. So streams can be followed in any
order, with no recursion, and the clay may have any shape.
"""

from collections.abc import Iterator
from typing import Literal

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import report
from twostars.text import Text

Vein = tuple[int, int, int, int]  # its least and greatest x, then its least and greatest y
Flow = tuple[Literal["falls", "settles", "spills"], int, int]  # the first and the last square
MOST_ROWS, MOST_SQUARES = 500_000, 30_000_000
_RANGE = r" ?= ?(-?\d+)(?: ?\.\. ?(-?\d+))?"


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
            start = at = streams.pop()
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
                streams.append(first)
            if right_wall >= 0:
                last = right_wall - 1
            elif not wet[last + width]:
                streams.append(last)
            wet[first : last + 1] = water = b"\1" * (last + 1 - first)
            if left_wall < 0 or right_wall < 0:
                yield "spills", first, last
                continue
            solid[first : last + 1] = water
            self.settled += len(water)
            feeder = first - width - 1
            while (feeder := wet.find(1, feeder + 1, last + 1 - width)) >= 0:
                streams.append(feeder)
            yield "settles", first, last

    def reached(self) -> int:
        return self.wet.count(1, self.width)


def parse(text: Text) -> list[Vein]:
    veins = []
    records = text.records(f"([xy]){_RANGE},? ?([xy]){_RANGE}", "a vein such as “x=510, y=4..9”")
    for index, (axis, a, a_end, other, b, b_end) in enumerate(records):
        one, two = (int(a), int(a_end or a)), (int(b), int(b_end or b))
        x, x_end, y, y_end = vein = one + two if axis == "x" else two + one
        if axis == other or (x != x_end and y != y_end):
            raise text.expected(index, "one x and a range of y, or one y and a range of x")
        if x > x_end or y > y_end:
            raise text.expected(index, "a range from its lower end to its higher")
        if y < 0:
            raise text.expected(index, "clay no higher than the spring, at y=0")
        veins.append(vein)
    return veins


def part1(veins: list[Vein], *, spring: int = 500) -> int:
    return soaked(veins, spring).reached()


def part2(veins: list[Vein], *, spring: int = 500) -> int:
    return soaked(veins, spring).settled


def soaked(veins: list[Vein], spring: int) -> Ground:
    ground, deepest = Ground(veins, spring), 0
    for step, (_, _, last) in enumerate(ground.pour()):
        if step % 256 == 0:
            report(deepest := max(deepest, last), len(ground.wet))
    return ground


def bounds(veins: list[Vein], spring: int) -> Vein:
    """The box round all the clay, if it is within the limits and the spring is clear."""
    lefts, rights, tops, bottoms = zip(*veins)
    left, right, top, bottom = min(lefts), max(rights), min(tops), max(bottoms)
    clay = sum(rights) - sum(lefts) + sum(bottoms) - sum(tops) + len(veins)
    if bottom - top >= MOST_ROWS:
        raise TooLarge(f"The clay spans more than the limit of {MOST_ROWS:,} rows.")
    if max(clay, (right - left + 1) * (bottom - top + 1)) > MOST_SQUARES:
        raise TooLarge(f"The clay spans or covers more than the limit of {MOST_SQUARES:,} squares.")
    if not top and any(x <= spring <= x_end and not y for x, x_end, y, _ in veins):
        raise NoAnswer(f"Clay covers the spring, at x={spring}, y=0.")
    return left, right, top, bottom
