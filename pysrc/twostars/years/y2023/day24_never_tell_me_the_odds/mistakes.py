from collections.abc import Iterator
from itertools import combinations

from twostars.spec import mistake

from .throwing import Stone


@mistake(part=1)
def past_crossings_count(stones: list[Stone], *, least: int, most: int) -> int:
    """You get this if paths count as whole lines, so that crossings in the past are included."""
    return sum(1 for _ in _times(stones, least, most))


@mistake(part=1)
def one_future_is_enough(stones: list[Stone], *, least: int, most: int) -> int:
    """You get this if only the first hailstone of a pair must reach the crossing in the future."""
    return sum(time >= 0 for time in _times(stones, least, most))


def _times(stones: list[Stone], least: int, most: int) -> Iterator[float]:
    """For each pair of lines that cross in the area, when the first hailstone is there."""
    for ((x, y, _), (vx, vy, _)), ((u, v, _), (ux, uy, _)) in combinations(stones, 2):
        if turn := vx * uy - vy * ux:
            time = ((u - x) * uy - (v - y) * ux) / turn
            if least <= x + vx * time <= most and least <= y + vy * time <= most:
                yield time
