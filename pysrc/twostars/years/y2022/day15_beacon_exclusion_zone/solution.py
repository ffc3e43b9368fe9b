"""Beacon Exclusion Zone: in u = x + y and v = x − y, a sensor covers a square."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.lib.idioms import the
from twostars.lib.intervals import Span, merged
from twostars.lib.points import Point
from twostars.progress import tracked
from twostars.text import Text

from .meta import SENSORS


class Sensor(NamedTuple):
    at: Point
    beacon: Point

    @property
    def reach(self) -> int:
        return self.at.distance(self.beacon)

    def on_row(self, row: int) -> Span:
        spare = self.reach - abs(row - self.at.y)
        return Span(self.at.x - spare, self.at.x + spare)

    def square(self) -> tuple[Span, Span]:
        """What it covers of u and of v."""
        (x, y), near = self.at, Span(-self.reach, self.reach)
        return near.shifted(x + y), near.shifted(x - y)


def parse(text: Text) -> list[Sensor]:
    SENSORS.check(len(text))
    rows = text.each("Sensor at x={x}, y={y}: closest beacon is at x={x}, y={y}")
    return [Sensor(Point(x, y), Point(bx, by)) for x, y, bx, by in rows]


def part1(sensors: list[Sensor], *, row: int) -> int:
    covered = merged(sensor.on_row(row) for sensor in sensors)
    return sum(span.size for span in covered) - len(beacons_on(sensors, row))


def part2(sensors: list[Sensor], *, most: int) -> int:
    return frequency(point for _, points in strips(sensors, most) for point in points)


def beacons_on(sensors: list[Sensor], row: int) -> set[Point]:
    return {sensor.beacon for sensor in sensors if sensor.beacon.y == row}


def frequency(free: Iterable[Point]) -> int:
    x, y = the(
        free,
        "The sensors cover the whole search area.",
        "More than one place in the search area is out of every sensor's reach.",
    )
    return 4_000_000 * x + y


def strips(sensors: list[Sensor], most: int) -> Iterator[tuple[Span, Iterator[Point]]]:
    """Each stretch of u within which no square begins or ends, and its free places."""
    squares = [sensor.square() for sensor in sensors]
    edges = {edge for us, _ in squares for edge in (us.low, us.high + 1) if 0 < edge <= 2 * most}
    for low, past in tracked(list(pairwise(sorted({0, *edges, 2 * most + 1})))):
        strip = Span(low, past - 1)
        gaps = Span(-most, most).without(vs for us, vs in squares if low in us)
        yield strip, places(strip, gaps, most)


def places(us: Span, gaps: list[Span], most: int) -> Iterator[Point]:
    """The points of the search area whose u lies in a span, and whose v lies in one of some."""
    for vs in gaps:
        # The rows in which each lower bound on x is at most each upper one.
        top = max(0, -vs.high, us.low - most, (us.low - vs.high + 1) // 2)
        bottom = min(most, us.high, most - vs.low, (us.high - vs.low) // 2)
        for y in range(top, bottom + 1):
            xs = Span(0, most) & us.shifted(-y) & vs.shifted(y)
            yield from (Point(x, y) for x in range(xs.low, xs.high + 1))
