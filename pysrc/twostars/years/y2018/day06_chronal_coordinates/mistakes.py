from collections import Counter
from itertools import product

from twostars.spec import mistake

from .approaches import box
from .areas import Point
from .solution import largest, part2


@mistake(part=1)
def ties_go_to_the_first(points: list[Point]) -> int:
    """You get this if a place that is equally near two coordinates goes to the first of them."""
    across, down = box(points, 0)
    owners = {
        (x, y): min(points, key=lambda point: abs(point[0] - x) + abs(point[1] - y))
        for x, y in product(across, down)
    }
    edge = [*product((across[0], across[-1]), down), *product(across, (down[0], down[-1]))]
    infinite = {owners[place] for place in edge}
    return largest(
        [area for owner, area in Counter(owners.values()).items() if owner not in infinite]
    )


@mistake(part=2)
def limit_included(points: list[Point], *, max_total_distance: int) -> int:
    """You get this if a total that equals the limit counts as safe. It must be less."""
    return part2(points, max_total_distance=max_total_distance + 1)
