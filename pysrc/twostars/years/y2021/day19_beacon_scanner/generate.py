"""Scanners in adjoining cubes, with three beacons near each corner: a shared face has twelve."""

from itertools import product
from random import Random

from twostars.making import lines

from .solution import TURNS, Vector, minus, turned

HALF = 600  # of a cube's side


def generate(rng: Random, size: int, rare: bool) -> str:
    cubes = [(0, 0, 0)]
    while len(cubes) < size:
        cube = minus(rng.choice(cubes), turned((2 * HALF, 0, 0), rng.choice(TURNS)))
        if cube not in cubes:
            cubes.append(cube)
    rng.shuffle(cubes)
    clusters: dict[Vector, list[Vector]] = {}
    blocks = []
    for number, cube in enumerate(cubes):
        beacons = _near(rng, cube, 100, rng.choice([1, 2, 2]))
        for x, y, z in product((-HALF, HALF), repeat=3):
            corner = minus(cube, (x, y, z))
            beacons += clusters.setdefault(corner, _near(rng, corner, 200, 3 + rare))
        at, turn = _near(rng, cube, 95, 1)[0], rng.choice(TURNS)
        seen = [turned(minus(beacon, at), turn) for beacon in rng.sample(beacons, len(beacons))]
        blocks.append(lines([f"--- scanner {number} ---", *(f"{x},{y},{z}" for x, y, z in seen)]))
    return "\n".join(blocks)


def rarity(reports: list[list[Vector]]) -> str | None:
    if any(abs(value) > 1_000 for beacons in reports for beacon in beacons for value in beacon):
        return "a beacon beyond its scanner's range"
    if any(not 25 <= len(beacons) <= 27 for beacons in reports):
        return "a scanner with fewer than 25 beacons or more than 27"
    return None


def _near(rng: Random, centre: Vector, reach: int, count: int) -> list[Vector]:
    return list(zip(*(rng.sample(range(value - reach, value + reach), count) for value in centre)))
