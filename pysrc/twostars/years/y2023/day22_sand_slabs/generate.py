"""Bricks of up to five cubes, in no order, over a floor of at most 10 × 10."""

from math import isqrt
from random import Random

from twostars.making import lines

from .solution import Snapshot


def generate(rng: Random, size: int, rare: bool) -> str:
    side = min(10, 2 + isqrt(size) // 2)
    room = side, side, 3 + 22 * size // side**2
    taken: set[tuple[int, ...]] = set()
    rows: list[str] = []
    while len(rows) < size:
        axis = rng.choice([0, 0, 0, 1, 1, 1, 2])
        length = min(side, rng.choice([1, 2, 3, 3, 3, 3, 4, 5]))
        low = [rng.randint(0, most - (length if a == axis else 1)) for a, most in enumerate(room)]
        low[2] += 1
        cubes = [tuple(at + i * (a == axis) for a, at in enumerate(low)) for i in range(length)]
        if taken.isdisjoint(cubes):
            taken.update(cubes)
            ends = (cubes[-1], cubes[0]) if rare else (cubes[0], cubes[-1])
            rows.append("~".join(",".join(map(str, end)) for end in ends))
    return lines(rows)


def rarity(snapshot: Snapshot) -> str | None:
    if snapshot.backwards:
        return "a brick whose higher end comes first"
    if any(max(brick.columns[-1]) > 9 for brick in snapshot.bricks):
        return "a brick outside the floor of 10 × 10"
    return None
