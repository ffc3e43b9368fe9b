from itertools import pairwise

from tests.support import Trial


def safe(levels):
    steps = {after - before for before, after in pairwise(levels)}
    return steps <= {1, 2, 3} or steps <= {-1, -2, -3}


def dampened(levels):
    return any(safe(levels[:at] + levels[at + 1 :]) for at in range(len(levels) + 1))


TRIAL = Trial(
    part1=lambda reports: sum(map(safe, reports)),
    part2=lambda reports: sum(map(dampened, reports)),
    sizes=(2, 10, 60, 150),
)
