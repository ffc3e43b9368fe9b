"""Three or four antennas to a frequency, with no cell in line between any two of them."""

from math import gcd
from random import Random

from twostars.lib.grids import Grid
from twostars.lib.points import Point
from twostars.making import lines, retry

from .solution import FREQUENCIES, pairs, part1


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(retry(lambda: _city(rng, size, rare), part1).rows())


def _city(rng: Random, size: int, rare: bool) -> Grid:
    city, reach = Grid.filled(size, size), max(2, size // 3)
    antennas: dict[Point, str] = {}
    for frequency in rng.sample(FREQUENCIES, min(len(FREQUENCIES), 1 + size * size // 48)):
        centre = Point(rng.randrange(size), rng.randrange(size))
        alike: list[Point] = []
        for _ in range(20):
            at = centre + Point(rng.randint(-reach, reach), rng.randint(-reach, reach))
            free = len(alike) < 4 and city.holds(at) and at not in antennas
            if free and (rare or all(_askew(at, other) for other in alike)):
                alike.append(at)
                antennas[at] = frequency
        if len(alike) == 1:
            del antennas[alike[0]]
    return Grid([antennas.get(Point(x, y), ".") for x in range(size)] for y in range(size))


def _askew(one: Point, other: Point) -> bool:
    step = other - one
    return gcd(*step) == 1 and 0 not in step


def rarity(city: Grid) -> str | None:
    if not all(_askew(one, other) for one, other in pairs(city)):
        return "two like antennas in one row or column, or with a cell exactly in line between them"
    if any(city.count(frequency) == 1 for frequency in FREQUENCIES):
        return "an antenna that is alone on its frequency"
    return None if city.width == city.height else "a map that is not square"
