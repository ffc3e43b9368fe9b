"""Chronal Coordinates: part 1 measures areas a row at a time, and part 2 an axis at a time.

Outside the bounding box a step outwards adds 1 to every distance, so an area is infinite exactly
if it reaches the box's edge. In a row, each area is one run of cells that ends halfway to its
neighbour. A total distance is a sum over x plus a sum over y. Assumes nothing.
"""

from bisect import bisect_left, bisect_right

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import share, tracked
from twostars.text import Text

Point = tuple[int, int]
Run = tuple[Point, int, int]  # a coordinate, and the first and last x that are nearest to it alone
MOST_POINTS, MOST_WORK = 2_000, 20_000_000


def parse(text: Text) -> list[Point]:
    pattern = r"\(? ?([-+]?\d+) ?, ?([-+]?\d+) ?\)?,?"
    return [(x, y) for x, y in text.integer_records(pattern, "two numbers, such as “120, 45”")]


def part1(points: list[Point]) -> int:
    return largest(list(finite_areas(points).values()))


def part2(points: list[Point], *, max_total_distance: int = 10_000) -> int:
    xs, ys = zip(*points)
    with share(0, 0.3):
        across = totals(sorted(xs), max_total_distance)
    with share(0.3, 0.6):
        down = totals(sorted(ys), max_total_distance)
    with share(0.6, 1):
        return sum(bisect_left(down, max_total_distance - total) for total in tracked(across))


def largest(finite: list[int]) -> int:
    if not any(finite):
        raise NoAnswer("Every area is infinite or empty, so there is no largest finite one.")
    return max(finite)


def finite_areas(points: list[Point]) -> dict[Point, int]:
    xs, ys = zip(*points)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    if len(points) > MOST_POINTS or len(points) * (bottom - top + 1) > MOST_WORK:
        raise TooLarge(
            f"Part 1 takes at most {MOST_POINTS:,} coordinates, "
            f"and at most {MOST_WORK:,} coordinates × rows."
        )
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


def totals(places: list[int], limit: int) -> list[int]:
    """Along one axis, the sorted totals of distance that are under the limit."""
    found: list[int] = []
    median, count = places[len(places) // 2], len(places)
    mirrored = [-place for place in reversed(places)]
    for side, at, low in ((places, median, 0.0), (mirrored, 1 - median, 0.5)):
        total = sum(abs(place - at) for place in side)
        with share(low, low + 0.5):
            for step in tracked(range(limit)):
                if total >= limit:
                    break
                found.append(total)
                total += 2 * bisect_right(side, at + step) - count
    return sorted(found)
