from twostars.spec import mistake

from .solution import Point, moves, packed, part1


@mistake(part=1)
def never_merges(points: list[Point], *, max_distance: int) -> int:
    """You get this if a point that reaches several constellations joins only one of them."""
    places, base = packed(points, max_distance)
    steps, seen, count = [0, *moves(max_distance, base)], set(), 0
    for place in places:
        count += not any(place + step in seen or place - step in seen for step in steps)
        seen.add(place)
    return count


@mistake(part=1)
def strictly_nearer(points: list[Point], *, max_distance: int) -> int:
    """You get this if points that are exactly 3 apart are not linked."""
    return part1(points, max_distance=max(0, max_distance - 1))
