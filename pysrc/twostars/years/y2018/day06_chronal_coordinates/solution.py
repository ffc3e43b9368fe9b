"""Chronal Coordinates: part 1 measures areas a row at a time, and part 2 an axis at a time.

Outside the bounding box a step outwards adds 1 to every distance, so an area is infinite exactly
if it reaches the box's edge. A total distance is a sum over x plus a sum over y.
"""

from bisect import bisect_left, bisect_right

from twostars.errors import NoAnswer
from twostars.progress import share, tracked
from twostars.text import Text

from .areas import Point, finite_areas


def parse(text: Text) -> list[Point]:
    pattern = r"\(? ?([-+]?\d+) ?, ?([-+]?\d+) ?\)?,?"
    return [(x, y) for x, y in text.integer_records(pattern, "two numbers, such as “120, 45”")]


def part1(points: list[Point]) -> int:
    return largest(list(finite_areas(points).values()))


def part2(points: list[Point], *, max_total_distance: int) -> int:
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
