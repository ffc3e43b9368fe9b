from fractions import Fraction
from itertools import combinations

from tests.support import Trial


def crossings(stones, *, least, most):
    """By slopes. Generated paths are never upright, and lie on one line only as twins."""
    count = 0
    for a, b in combinations(stones, 2):
        m, n = (Fraction(s.velocity[1], s.velocity[0]) for s in (a, b))
        c, d = (s.position[1] - slope * s.position[0] for s, slope in ((a, m), (b, n)))
        if a == b:
            xs = [least, most, (least - c) / m, (most - c) / m, a.position[0]]
        else:
            xs = [(d - c) / (m - n)] if m != n else []
        count += any(
            least <= x <= most
            and least <= m * x + c <= most
            and all((x - s.position[0]) * s.velocity[0] >= 0 for s in (a, b))
            for x in xs
        )
    return count


def cross(a, b):
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def by_planes(stones):
    """Seen from one hailstone, the rock lies in the plane through it and any other's path."""
    (p, v), second, third = stones[-3:]
    seen = [[[a - b for a, b in zip(*pair)] for pair in zip(s, (p, v))] for s in (second, third)]
    hits = []
    for stone, (q, w), other in zip((second, third), seen, seen[::-1]):
        along = [sum(a * b for a, b in zip(vector, cross(*other))) for vector in (q, w)]
        time = Fraction(-along[0], along[1])
        hits.append((time, sum(stone.position) + time * sum(stone.velocity)))
    (t, here), (u, there) = hits
    return int(here - t * (there - here) / (u - t))


TRIAL = Trial(crossings, by_planes, sizes=(20, 24))
