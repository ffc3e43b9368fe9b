from twostars.lib.search import cheapest_first, first
from twostars.spec import mistake

from .exploring import TORCH, Cave, Scan, State
from .solution import part1


@mistake(part=1)
def target_like_any_region(scan: Scan) -> int:
    """You get this if the target's geologic index is worked out like any other region's."""
    ordinary = Cave(scan._replace(x=0, y=0))
    return part1(scan) - ordinary.terrain(0, 0) + ordinary.terrain(scan.x, scan.y)


@mistake(part=2)
def stays_in_the_rectangle(scan: Scan, *, switch_minutes: int) -> int:
    """You get this if the search never goes to the right of the target, or below it."""
    cave, goal = Cave(scan), (scan.x, scan.y, TORCH)

    def onward(state: State) -> list[tuple[State, int]]:
        moves = cave.onward(switch_minutes, state)
        return [(to, cost) for to, cost in moves if to[0] <= scan.x and to[1] <= scan.y]

    return first(cheapest_first([(0, 0, TORCH)], onward), goal.__eq__, "There is no way.").cost
