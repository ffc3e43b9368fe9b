from twostars.progress import report
from twostars.spec import Approach

from .solution import Point


def flood(points: list[Point], *, max_distance: int) -> int:
    outside, constellations = list(points), 0
    while outside:
        frontier, constellations = [outside.pop()], constellations + 1
        for x, y, z, t in frontier:
            farther: list[Point] = []
            for point in outside:
                a, b, c, d = point
                near = abs(x - a) + abs(y - b) + abs(z - c) + abs(t - d) <= max_distance
                (frontier if near else farther).append(point)
            outside = farther
            report(len(points) ** 2 - len(outside) ** 2, len(points) ** 2)
    return constellations


APPROACHES = (
    Approach(
        "every-pair",
        "Flooding by distance",
        "O(n²)",
        "Grows one constellation at a time, measuring from each member to every point outside.",
        flood,
    ),
)
