"""The areas growing from their coordinates, and the safe region growing with its limit."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.progress import listening, tracked
from twostars.words import plural

from . import solution
from .areas import Point, finite_areas

CELLS = 120  # to a side of the picture, at most
STEPS = 40
LEGEND: Legend = {
    "o": ("coordinate", "solid"),
    ".": ("not reached", "empty"),
    "=": ("tie, or border", "plain"),
    "a": ("area", "blue"),
    "b": ("area", "green"),
    "c": ("area", "violet"),
    "~": ("infinite area", "dim"),
    "*": ("largest finite area", "gold"),
    "s": ("safe", "good"),
    "n": ("newly safe", "hot"),
}


class View:
    """Evenly spaced cells of the bounding box and a margin around it."""

    def __init__(self, points: list[Point], margin: int):
        xs, ys = zip(*points)
        self.scale = 1 + (max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * margin) // CELLS
        self.across = list(range(min(xs) - margin, max(xs) + margin + self.scale, self.scale))
        self.down = list(range(min(ys) - margin, max(ys) + margin + self.scale, self.scale))
        self.marks = [(bisect_left(self.across, x), bisect_left(self.down, y)) for x, y in points]

    def panel(self, title: str, cells: list[list[str]], outside: str = "not reached") -> Panel:
        for x, y in self.marks:
            cells[y][x] = "o"
        rows = list(map("".join, cells))
        meanings: Legend = {**LEGEND, ".": (outside, "empty")}
        used = set("".join(rows))
        legend = {c: entry for c, entry in meanings.items() if c in used}
        scale = f", {self.scale:,} steps to a cell" if self.scale > 1 else ""
        return grid(title + scale, rows, legend)


def trace(points: list[Point], part: int, *, max_total_distance: int = 0) -> Trace:
    return _areas(points) if part == 1 else _safe(points, max_total_distance)


def _areas(points: list[Point]) -> Trace:
    with listening(None):
        areas = finite_areas(points)
    answer = solution.largest(list(areas.values()))
    view = View(points, 1)
    nearest = [[_nearest(points, x, y) for x in view.across] for y in tracked(view.down)]
    looks = _coloured(points, [[owner for _, owner in row] for row in nearest])
    if view.scale > 1:  # sampling skips most ties, so mark where the owner changes
        nearest = [
            [
                (far, owner if {before, above} <= {owner, None} else None)
                for (far, owner), (_, before), (_, above) in zip(row, [row[0], *row], upper)
            ]
            for row, upper in zip(nearest, [nearest[0], *nearest])
        ]

    def picture(radius: int, looks: dict[Point, str]) -> list[Panel]:
        cells = [
            ["." if far > radius else looks[owner] if owner else "=" for far, owner in row]
            for row in nearest
        ]
        return [view.panel("The areas", cells)]

    farthest = max(far for row in nearest for far, _ in row)
    yield Frame(f"There are {len(points):,} coordinates.", picture(-1, looks))
    stride = 1 + farthest // STEPS
    for radius in [*range(stride, farthest, stride), farthest]:
        caption = f"Each place within {plural(radius, 'step')} has gone to its nearest coordinate."
        yield Frame(caption, picture(radius, looks))
    looks = {point: looks[point] if point in areas else "~" for point in points}
    infinite = len(looks) - len(areas)
    yield Frame(
        f"An area that reaches the edge goes on for ever: {infinite:,} of these do.",
        picture(farthest, looks),
    )
    x, y = winner = max(areas, key=areas.__getitem__)
    caption = f"Of the rest, the area around {x}, {y} is the largest: {plural(answer, 'place')}."
    yield Frame(caption, picture(farthest, looks | {winner: "*"}), answer)


def _coloured(points: list[Point], owners: list[list[Point | None]]) -> dict[Point, str]:
    """Give each area the colour that shares the least border with those coloured before it."""
    borders: dict[Point, Counter[Point]] = {point: Counter() for point in points}
    for line in [*owners, *zip(*owners)]:
        for one, other in pairwise(filter(None, line)):
            borders[one][other] += 1
            borders[other][one] += 1
    looks: dict[Point, str] = {}
    for point in sorted(borders):
        shared = {c: sum(n for p, n in borders[point].items() if looks.get(p) == c) for c in "abc"}
        looks[point] = min(shared, key=shared.__getitem__)
    return looks


def _nearest(points: list[Point], x: int, y: int) -> tuple[int, Point | None]:
    distances = [abs(x - a) + abs(y - b) for a, b in points]
    least = min(distances)
    return least, points[distances.index(least)] if distances.count(least) == 1 else None


def _safe(points: list[Point], limit: int) -> Trace:
    xs, ys = (sorted(axis) for axis in zip(*points))
    x, y = xs[len(xs) // 2], ys[len(ys) // 2]
    least = _total(xs, x) + _total(ys, y)
    edge = min(
        _total(axis, axis[end]) + _total(other, middle)
        for axis, other, middle in ((xs, ys, y), (ys, xs, x))
        for end in (0, -1)
    )
    view = View(points, 1 + max(0, limit - edge) // len(points))
    across, down = [_total(xs, x) for x in view.across], [_total(ys, y) for y in view.down]

    def picture(before: int, bound: int) -> list[Panel]:
        cells = [["sn."[(a + d >= before) + (a + d >= bound)] for a in across] for d in down]
        return [view.panel("The safe region", cells, "too far")]

    caption = f"The total of distances is least at the medians, {x}, {y}, where it is {least:,}."
    yield Frame(caption, picture(0, 0))
    steps = STEPS if limit < 50_000 * len(points) else 5  # each counts the region afresh
    bounds = [least + (limit - least) * step**2 // steps**2 for step in range(steps + 1)]
    before = least
    for bound in tracked(sorted({bound for bound in bounds if bound > least})):
        with listening(None):
            count = solution.part2(points, max_total_distance=bound)
        yield Frame(f"A total under {bound:,}: {plural(count, 'place')}.", picture(before, bound))
        before = bound
    answer = solution.part2(points, max_total_distance=limit)
    caption = f"The safe region, with totals under {limit:,}, holds {plural(answer, 'place')}."
    yield Frame(caption, picture(limit, limit), answer)


def _total(places: list[int], at: int) -> int:
    return sum(abs(place - at) for place in places)
