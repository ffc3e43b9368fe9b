"""Crossed Wires: a leg is a box one point thick, and two legs meet where their boxes overlap."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.points import HEADINGS, ORIGIN, Point, corners
from twostars.progress import tracked
from twostars.text import Text

from .meta import LEGS

NO_CROSSING = "The wires meet nowhere but at the central port."


class Leg(NamedTuple):
    start: Point
    end: Point
    before: int  # the wire's steps up to the start
    low: Point
    high: Point


class Crossing(NamedTuple):
    point: Point
    legs: tuple[Leg, Leg]

    def distance(self) -> int:
        return self.point.distance()

    def delay(self) -> int:
        return sum(leg.before + leg.start.distance(self.point) for leg in self.legs)


Wires = tuple[list[Leg], list[Leg]]


def parse(text: Text) -> Wires:
    """A wrapped line is broken at a comma or within a move, so only a new wire begins otherwise."""
    breaks = enumerate(pairwise(text.lines), 1)
    starts = [i for i, (above, line) in breaks if above[-1].isdigit() and line[0].isalpha()]
    second, end, *_ = *starts, len(text), len(text)
    text.ends_after(end)
    first = _wire(text[:second])
    text.match(second, ".+", "a second wire")
    return first, _wire(text[second:])


def part1(wires: Wires) -> int:
    return best(wires, Crossing.distance).distance()


def part2(wires: Wires) -> int:
    return best(wires, Crossing.delay).delay()


def best(wires: Wires, measure: Callable[[Crossing], int]) -> Crossing:
    if crossing := min(crossings(wires), key=measure, default=None):
        return crossing
    raise NoAnswer(NO_CROSSING)


def crossings(wires: Wires) -> Iterator[Crossing]:
    """In the order of the second wire's legs."""
    first, second = wires
    # The upright legs by their x, and the level ones by their y.
    ranks = [
        sorted((leg.low[a], leg) for leg in first if leg.low[a] == leg.high[a]) for a in (0, 1)
    ]
    places = [[place for place, _ in rank] for rank in ranks]
    for leg in tracked(second):
        for axis, along in (0, 1), (1, 0):
            start = bisect_left(places[axis], leg.low[axis])
            stop = bisect_right(places[axis], leg.high[axis])
            for _, other in ranks[axis][start:stop]:
                if other.low[along] <= leg.high[along] and leg.low[along] <= other.high[along]:
                    yield from (Crossing(point, (other, leg)) for point in _shared(other, leg))


def _shared(one: Leg, other: Leg) -> list[Point]:
    """Of a shared stretch, only its ends and the points nearest the port can be best."""
    low, high = Point(*map(max, one.low, other.low)), Point(*map(min, one.high, other.high))
    points = {low, high}
    if low != high:
        points |= {Point(*map(min, high, map(max, low, (n, n)))) for n in (-1, 0, 1)}
    return sorted(points - {ORIGIN})


def _wire(text: Text) -> list[Leg]:
    whole = ["".join(text.lines)]
    moves = Text(whole, text.numbers[:1], whole).items()
    LEGS.check(len(moves))
    legs, at, steps = [], ORIGIN, 0
    for heading, length in moves.records(r"([URDL]) ?(\d{1,15})", "a move like “R75”"):
        end = at + HEADINGS[heading] * int(length)
        legs.append(Leg(at, end, steps, *corners([at, end])))
        at, steps = end, steps + int(length)
    return legs
