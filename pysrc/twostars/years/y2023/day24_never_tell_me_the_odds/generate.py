"""A throw first, and then hailstones that it hits, each at a whole time of its own.

As in real inputs, many share a speed along some axis, and one keeps level with the rock along one.
"""

from itertools import pairwise
from random import Random

from twostars.errors import NoAnswer
from twostars.making import lines, retry

from .throwing import Stone, hit, throw

UNIT = 10**14
FASTEST = 1_000


def generate(rng: Random, size: int, rare: bool) -> str:
    stones = retry(lambda: _storm(rng, size), lambda storm: rarity(storm) is None)
    if rare:
        stones[1] = stones[0]
    return lines(" @ ".join(", ".join(map(str, vector)) for vector in stone) for stone in stones)


def _storm(rng: Random, size: int) -> list[Stone]:
    speeds = tuple(rng.choice([-1, 1]) * rng.randint(10, 250) for _ in range(3))
    rock = Stone(tuple(rng.randint(2 * UNIT, 4 * UNIT) - v * 5 * 10**11 for v in speeds), speeds)
    stones: list[Stone] = []

    def hailstone() -> Stone:
        time = rng.randint(5 * 10**10, 10**12)
        there = [p + v * time for p, v in zip(*rock)]
        velocity = [round((at - rng.gauss(3 * UNIT, 0.8 * UNIT)) / time) for at in there]
        for axis in range(3):
            if len(stones) > 5 and rng.random() < 0.4:
                velocity[axis] = rng.choice(stones).velocity[axis]
        if len(stones) == size - 1:
            velocity[0] = speeds[0]
        return Stone(tuple(at - v * time for at, v in zip(there, velocity)), tuple(velocity))

    def is_usual(stone: Stone) -> bool:
        return all(0 < p < 6 * UNIT and 0 < abs(v) < FASTEST for p, v in zip(*stone))

    while len(stones) < size:
        stones.append(retry(hailstone, is_usual))
    return stones


def rarity(stones: list[Stone]) -> str | None:
    try:
        rock = throw(stones[:3])
    except NoAnswer:
        return "first three hailstones that do not fix the throw"
    if any(not 0 < abs(speed) <= FASTEST for stone in [rock, *stones] for speed in stone.velocity):
        return "a speed of 0 or over 1,000 along some axis"
    times = {hit(rock, stone) for stone in stones}
    if len(times) < len(stones) or not all(time and time.denominator == 1 for time in times):
        return "hits that do not each have a whole time of their own"
    if any(len(_possible_speeds(stones, axis)) > 1 for axis in range(3)):
        return "too few hailstones of equal speed to single out the rock's by divisibility"
    return None


def _possible_speeds(stones: list[Stone], axis: int) -> list[int]:
    """Two hailstones of one speed stay a fixed gap apart, which the rock closes in whole time."""
    speeds = list(range(-FASTEST, FASTEST + 1))
    ordered = sorted((stone.velocity[axis], stone.position[axis]) for stone in stones)
    for (v, p), (w, q) in pairwise(ordered):
        if v == w:
            speeds = [s for s in speeds if (p == q if s == v else (p - q) % (s - v) == 0)]
    return speeds
