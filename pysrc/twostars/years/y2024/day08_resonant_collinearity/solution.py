"""Resonant Collinearity: the step between two antennas, taken again, leads to their antinodes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from math import comb, gcd
from string import ascii_letters, digits

from twostars.lib.grids import Grid
from twostars.lib.points import Point
from twostars.progress import tracked
from twostars.text import Text

from .meta import PAIRS

FREQUENCIES = digits + ascii_letters
Rule = Callable[[Grid, Point, Point], Iterator[Point]]


def parse(text: Text) -> Grid:
    return text.grid("." + FREQUENCIES)


def part1(city: Grid) -> int:
    return len(antinodes(city, beyond))


def part2(city: Grid) -> int:
    return len(antinodes(city, in_line))


def antinodes(city: Grid, rule: Rule) -> set[Point]:
    return {point for one, other in tracked(pairs(city)) for point in rule(city, one, other)}


def pairs(city: Grid) -> list[tuple[Point, Point]]:
    antennas = defaultdict(list)
    for cell in city.cells(FREQUENCIES):
        antennas[city[cell]].append(city.point(cell))
    PAIRS.check(sum(comb(len(alike), 2) for alike in antennas.values()))
    return [pair for alike in antennas.values() for pair in combinations(alike, 2)]


def beyond(city: Grid, one: Point, other: Point) -> Iterator[Point]:
    return filter(city.holds, (2 * one - other, 2 * other - one))


def in_line(city: Grid, one: Point, other: Point) -> Iterator[Point]:
    """The step is cut to its lowest terms, since the line may cross cells between the antennas."""
    dx, dy = other - one
    common = gcd(dx, dy)
    step = Point(dx // common, dy // common)
    for at, way in ((one, step), (one - step, -step)):
        while city.holds(at):
            yield at
            at += way
