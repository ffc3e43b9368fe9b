from fractions import Fraction
from functools import cache

from tests.support import Trial


def bearing(dx, dy):
    """Grows clockwise from north."""
    return (1 if dx > 0 else 3, Fraction(dy, dx)) if dx else (0 if dy < 0 else 2, 0)


def seen(field, x, y):
    nearest = {}
    for u, v in field:
        if length := abs(u - x) + abs(v - y):
            ray = (u - x) / length, (v - y) / length
            nearest[ray] = min(nearest.get(ray, (length, u, v)), (length, u, v))
    return [(u, v) for _, u, v in nearest.values()]


@cache
def survey(belt):
    field = {(x, y) for y, row in enumerate(belt.rows()) for x, c in enumerate(row) if c == "#"}
    return field, *max((len(seen(field, *place)), place) for place in field)


def laser(belt, *, shot):
    field, _, (x, y) = survey(belt)
    gone = []
    while len(gone) < shot:
        gone += sorted(seen(field - set(gone), x, y), key=lambda p: bearing(p[0] - x, p[1] - y))
    return 100 * gone[shot - 1][0] + gone[shot - 1][1]


TRIAL = Trial(lambda belt: survey(belt)[1], laser, sizes=[21, 24])
