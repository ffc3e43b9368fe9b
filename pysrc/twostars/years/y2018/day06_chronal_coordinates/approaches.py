from collections import Counter

from twostars.limits import Limit
from twostars.progress import tracked
from twostars.spec import Approach

from .areas import Point
from .solution import largest

CELLS = Limit(100_000_000, "This approach visits at most {} cells.")


def box(points: list[Point], margin: int) -> tuple[range, range]:
    across, down = (range(min(axis) - margin, max(axis) + margin + 1) for axis in zip(*points))
    CELLS.check((across.stop - across.start) * (down.stop - down.start))
    return across, down


def largest_area(points: list[Point]) -> int:
    across, down = box(points, 1)
    areas: Counter[int] = Counter()
    infinite = set()
    for cell in tracked(range(len(across) * len(down))):
        x, y = across[cell % len(across)], down[cell // len(across)]
        distances = [abs(x - a) + abs(y - b) for a, b in points]
        if distances.count(nearest := min(distances)) == 1:
            areas[owner := distances.index(nearest)] += 1
            if x in (across[0], across[-1]) or y in (down[0], down[-1]):
                infinite.add(owner)
    return largest([area for owner, area in areas.items() if owner not in infinite])


def safe_region(points: list[Point], *, max_total_distance: int) -> int:
    """Each step away from the box adds the count of coordinates to the total."""
    across, down = box(points, max_total_distance // len(points))
    safe = 0
    for cell in tracked(range(len(across) * len(down))):
        x, y = across[cell % len(across)], down[cell // len(across)]
        safe += sum([abs(x - a) + abs(y - b) for a, b in points]) < max_total_distance
    return safe


APPROACHES = (
    Approach(
        "every-cell",
        "Every cell",
        "O(n × width × height)",
        "Measures the distance from each cell to each coordinate.",
        largest_area,
        safe_region,
    ),
)
