from twostars.progress import report, tracked
from twostars.spec import Approach, Part

from .exploring import Cave, Scan, explore


def _risk(scan: Scan) -> int:
    cave = Cave(scan)
    return sum(cave.terrain(x, y) for y in tracked(range(scan.y + 1)) for x in range(scan.x + 1))


def _with_a_heap(guided: bool) -> Part:
    def part2(scan: Scan, *, switch_minutes: int) -> int:
        nearest = direct = scan.x + scan.y
        for step in explore(Cave(scan), switch_minutes, guided):
            if (to_go := scan.to_go(step.state)) < nearest:
                nearest = to_go
                report((direct - nearest) ** 2, direct**2)
        return step.cost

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
