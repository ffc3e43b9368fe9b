from itertools import combinations_with_replacement

from twostars.lib.points import Point
from twostars.spec import mistake

from .floor import BARE, squeezed
from .solution import area, outermost


@mistake(part=1)
def edges_left_out(tiles: list[Point]) -> int:
    """You get this if a side is the difference of two coordinates. Both end tiles count."""
    return max(
        abs((one.x - other.x) * (one.y - other.y))
        for down in (1, -1)
        for other in outermost(tiles, -1, -down)
        for one in outermost(tiles, 1, down)
    )


@mistake(part=1)
def one_added_before_the_sign_goes(tiles: list[Point]) -> int:
    """You get this if 1 is added to a difference before its sign is dropped, not after."""
    pairs = combinations_with_replacement(tiles, 2)
    return max(abs((x - u + 1) * (y - v + 1)) for (x, y), (u, v) in pairs)


@mistake(part=2)
def only_corners_checked(tiles: list[Point]) -> int:
    """You get this if only a rectangle's four corners are tested. The loop can cut in between."""
    rows, places = squeezed(tiles)
    return max(
        area(one, other)
        for (one, (x, y)), (other, (u, v)) in combinations_with_replacement(places.items(), 2)
        if BARE not in (rows[y][u], rows[v][x])
    )
