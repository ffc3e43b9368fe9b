from fractions import Fraction
from math import prod

from tests.support import Trial


def lagrange(values, x):
    places = range(len(values))
    return int(
        sum(values[i] * prod(Fraction(x - j, i - j) for j in places if j != i) for i in places)
    )


TRIAL = Trial(
    part1=lambda histories: sum(lagrange(history, len(history)) for history in histories),
    part2=lambda histories: sum(lagrange(history, -1) for history in histories),
    sizes=(1, 2, 4, 9),
)
