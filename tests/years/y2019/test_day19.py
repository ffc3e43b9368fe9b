from functools import cache
from itertools import count, product

from tests.support import Trial
from tests.years.y2019.plain import Plain


def beam(program):
    return cache(lambda x, y: Plain(program).run(x, y)[0])


def pulled(program, area):
    return sum(beam(program)(x, y) for x, y in product(range(area), repeat=2))


def nearest(program, side):
    inside = beam(program)
    for distance in count():
        for x in range(distance + 1):
            square = product(range(x, x + side), range(distance - x, distance - x + side))
            if all(inside(*point) for point in square):
                return 10_000 * x + distance - x
    raise AssertionError


TRIAL = Trial(
    pulled,
    nearest,
    sizes=(300, 500),
    params=lambda rng, part: (
        {"area": rng.randint(1, 15)} if part == 1 else {"side": rng.randint(1, 4)}
    ),
)
