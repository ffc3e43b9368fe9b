from itertools import cycle, islice
from math import prod

from tests.support import Trial


def slide(forest, *, right, down):
    x = y = trees = 0
    while y + down < len(forest):
        x, y = x + right, y + down
        trees += next(islice(cycle(forest[y]), x, None)) == "#"
    return trees


def slide_all(forest):
    slopes = (1, 1), (3, 1), (5, 1), (7, 1), (1, 2)
    return prod(slide(forest, right=right, down=down) for right, down in slopes)


TRIAL = Trial(
    slide, slide_all, params=lambda rng, _: {"right": rng.randint(0, 40), "down": rng.randint(1, 3)}
)
