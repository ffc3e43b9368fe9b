from twostars.lib.grids import Grid
from twostars.lib.points import Point
from twostars.spec import mistake

from .solution import asteroids, part2, rays, shots, stations


@mistake(part=1)
def opposite_sides_merged(belt: Grid) -> int:
    """You get this if you compare slopes, which are the same on opposite sides of the station."""

    def slopes(station: Point) -> int:
        x, y = station
        return len({(v - y) / (u - x) if u != x else None for u, v in points if (u, v) != (x, y)})

    points = asteroids(belt)
    return max(map(slopes, points), default=0)


@mistake(part=2)
def row_before_column(belt: Grid, *, shot: int) -> int:
    """You get this if the row is multiplied by 100. X is the column."""
    x, y = divmod(part2(belt, shot=shot), 100)
    return 100 * y + x


@mistake(part=2)
def the_shot_after(belt: Grid, *, shot: int) -> int:
    """You get this if you count shots from 0, or if the laser misses what is straight up."""
    return part2(belt, shot=shot + 1)


@mistake(part=2)
def farthest_first(belt: Grid, *, shot: int) -> int:
    """You get this if the laser takes the farthest asteroid in a line, and not the nearest."""
    order = shots([line[::-1] for line in rays(belt, stations(belt)[0])])
    return sum(100 * x + y for x, y in order[shot - 1 : shot])
