"""Three searches, each with less to do than the one before."""

from twostars.progress import report, tracked
from twostars.spec import Approach, Part

from .exploring import Cave, explore
from .solution import Scan


def _risk(scan: Scan) -> int:
    cave = Cave(scan)
    return sum(cave.terrain(x, y) for y in tracked(range(scan.y + 1)) for x in range(scan.x + 1))


def _with_a_heap(guided: bool) -> Part:
    def part2(scan: Scan, *, switch_minutes: int) -> int:
        nearest = direct = scan.x + scan.y
        arrival = 0
        for minutes, (x, y, _), _ in explore(Cave(scan), switch_minutes, guided):
            arrival = minutes
            if (to_go := abs(x - scan.x) + abs(y - scan.y)) < nearest:
                nearest = to_go
                report((direct - nearest) ** 2, direct**2)
        return arrival

    return part2


APPROACHES = (
    Approach(
        "dijkstra",
        "Dijkstra's search",
        "O(minutes² log minutes)",
        "Spreads out evenly from the mouth, and works out each region when it is first needed.",
        _risk,
        _with_a_heap(guided=False),
    ),
    Approach(
        "a-star",
        "A* with a heap",
        "O(minutes × delay × log minutes)",
        "Adds the distance still to go, so the search leans towards the target.",
        _risk,
        _with_a_heap(guided=True),
    ),
)
