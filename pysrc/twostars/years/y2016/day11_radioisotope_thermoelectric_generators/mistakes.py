from itertools import accumulate

from twostars.spec import mistake

from .search import TOP
from .solution import Building


def _ferried(building: Building, extra: int) -> int:
    floors = [floor for pair in building.values() for floor in pair] + [0, 0] * extra
    return sum(max(1, 2 * n - 3) for n in accumulate(map(floors.count, range(TOP))) if n)


@mistake(part=1)
def nothing_fries(building: Building) -> int:
    """You get this if you only count the items on each floor, as if no microchip could be fried."""
    return _ferried(building, 0)


@mistake(part=2)
def nothing_fries_later(building: Building, *, extra: int) -> int:
    """You get this if you only count the items on each floor, as if no microchip could be fried."""
    return _ferried(building, extra)
