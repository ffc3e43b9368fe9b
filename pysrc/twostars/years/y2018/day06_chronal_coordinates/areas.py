"""Measures the areas a row at a time. In a row, each is one run that ends halfway to the next."""

from twostars.lib.points import corners
from twostars.progress import share, tracked

from .meta import POINTS, WORK

Point = tuple[int, int]
Run = tuple[Point, int, int]  # a coordinate, and the first and last x that are nearest to it alone


def finite_areas(points: list[Point]) -> dict[Point, int]:
    (left, top), (right, bottom) = corners(points)
    POINTS.check(len(points))
    WORK.check(len(points) * (bottom - top + 1))
    arrivals: dict[int, list[tuple[Point, int]]] = {}
    with share(0, 0.3):
        for point in tracked(points):
            first, last = reach(point, points, top, bottom)
            arrivals.setdefault(first, []).append((point, last))
    rivals: list[tuple[Point, int]] = []
    areas, infinite = dict.fromkeys(points, 0), set()
    with share(0.3, 1):
        for y in tracked(range(top, bottom + 1)):
            rivals = [rival for rival in rivals if rival[1] >= y]
            if y in arrivals:
                rivals = sorted(rivals + arrivals[y])
            for point, first, last in shared_out([point for point, _ in rivals], y, left, right):
                areas[point] += last - first + 1
                if first == left or last == right or y in (top, bottom):
                    infinite.add(point)
    return {point: area for point, area in areas.items() if point not in infinite}


def reach(point: Point, points: list[Point], first: int, last: int) -> tuple[int, int]:
    """The rows in which no other coordinate is nearer to this one's own column."""
    x, y = point
    for other_x, other_y in points:
        aside = abs(other_x - x)
        if other_y - y > aside:
            last = min(last, (y + other_y + aside) // 2)
        elif y - other_y > aside:
            first = max(first, (y + other_y - aside + 1) // 2)
    return first, last


def shared_out(rivals: list[Point], y: int, left: int, right: int) -> list[Run]:
    """Split a row between the coordinates that reach it, given from left to right."""
    runs: list[Run] = []
    owner, first, tied = rivals[0], left, False
    x, away = owner[0], abs(owner[1] - y)
    for rival in rivals[1:]:
        next_x, next_away = rival[0], abs(rival[1] - y)
        twice_halfway = x + next_x + next_away - away
        if not tied and twice_halfway > 2 * x:  # one that ties in its own column ties all along
            runs.append((owner, first, (twice_halfway - 1) // 2))
        first, tied = twice_halfway // 2 + 1, twice_halfway == 2 * next_x
        owner, x, away = rival, next_x, next_away
    return runs if tied else [*runs, (owner, first, right)]
