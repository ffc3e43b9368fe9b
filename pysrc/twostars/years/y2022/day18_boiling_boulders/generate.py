"""A hollow ball with a ragged skin, which touches 0."""

from itertools import product
from math import dist
from random import Random

from twostars.making import lines

from .solution import Cube


def generate(rng: Random, size: int, rare: bool) -> str:
    middle, low = size // 2, -size * rare
    cubes = [(0, middle, middle)]
    for x, y, z in product(range(size), repeat=3):
        out = dist((x, y, z), [(size - 1) / 2] * 3) / (size / 2)
        chance = 0.05 if out < 0.55 else 0.95 if out < 0.85 else 0.3 if out < 1 else 0
        if rng.random() < chance and (x, y, z) != cubes[0]:
            cubes.append((x, y, z))
    rng.shuffle(cubes)
    return lines(f"{x + low},{y},{z}" for x, y, z in cubes)


def rarity(cubes: list[Cube]) -> str | None:
    if not all(0 <= coordinate <= 21 for cube in cubes for coordinate in cube):
        return "a coordinate outside 0 to 21"
    return "a cube at 0,0,0" if (0, 0, 0) in cubes else None
