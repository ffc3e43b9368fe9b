"""Monitoring Station: a station sees one asteroid for each heading in lowest terms."""

from collections import defaultdict
from math import atan2, gcd, tau

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.lib.idioms import agreed
from twostars.lib.points import Point
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import plural

from .meta import ASTEROIDS, CELLS


def parse(text: Text) -> Grid:
    return text.grid(".#")


def part1(belt: Grid) -> int:
    return max(in_sight(belt).values())


def part2(belt: Grid, *, shot: int) -> int:
    targets = (target(belt, station, shot) for station in stations(belt))
    x, y = agreed(targets, "", "Several places are best for the station, and their shots differ.")
    return 100 * x + y


def asteroids(belt: Grid) -> list[Point]:
    return list(map(belt.point, belt.cells("#")))


def in_sight(belt: Grid) -> dict[Point, int]:
    """How many others each asteroid sees."""
    CELLS.check(belt.width * belt.height)
    ASTEROIDS.check(belt.count("#"))
    if not (points := asteroids(belt)):
        raise NoAnswer("The map has no asteroid to build on.")
    # An offset is one number, dy * stride + dx. A negative one indexes the table from its end.
    stride = 2 * belt.width
    headings = [0] * (2 * stride * belt.height)
    for dy in range(belt.height):
        for dx in range(1 - belt.width, belt.width):
            offset = dy * stride + dx
            headings[offset] = offset // (gcd(dx, dy) or 1)
            headings[-offset] = -headings[offset]
    places = [y * stride + x for x, y in points]
    counts = [len({headings[other - place] for other in places}) - 1 for place in tracked(places)]
    return dict(zip(points, counts))


def stations(belt: Grid) -> list[Point]:
    counts = in_sight(belt)
    most = max(counts.values())
    return [point for point, count in counts.items() if count == most]


def rays(belt: Grid, station: Point) -> list[list[Point]]:
    """The asteroids on each line of sight, nearest first; the lines go clockwise from north."""
    found = defaultdict(list)
    for point in sorted(asteroids(belt), key=station.distance)[1:]:
        dx, dy = point - station
        found[dx // gcd(dx, dy), dy // gcd(dx, dy)].append(point)
    return [found[step] for step in sorted(found, key=lambda step: atan2(step[0], -step[1]) % tau)]


def shots(lines: list[list[Point]]) -> list[Point]:
    """Each turn of the laser takes the next asteroid from every line."""
    turns = [(turn, point) for line in lines for turn, point in enumerate(line)]
    return [point for _, point in sorted(turns, key=lambda pair: pair[0])]


def target(belt: Grid, station: Point, shot: int) -> Point:
    order = shots(rays(belt, station))
    if len(order) < shot:
        raise NoAnswer(f"There is no shot {shot:,}: the laser has {plural(len(order), 'target')}.")
    return order[shot - 1]
