"""Twenty small cuboids in the first region, then large ones on a shell far outside it."""

from math import isqrt
from random import Random

from twostars.making import lines, retry

from .solution import Box, Step, within

SMALL = 20
SHELL = 80_000


def generate(rng: Random, size: int, rare: bool) -> str:
    steps = []
    for index in range(size):
        if index < SMALL:
            on = index % 2 == 1 or index < min(10, max(1, size // 2))
            box = _small(rng, rng.randint(44, 54) if on else rng.randint(9, 19), 70 if rare else 49)
        else:
            on, box = rng.random() < 0.75, _large(rng, size)
        steps.append("{} x={}..{},y={}..{},z={}..{}".format("on" if on else "off", *box))
    return lines(steps)


def rarity(steps: list[Step]) -> str | None:
    if within(steps, 50) != steps[:SMALL]:
        return "a first region that is not filled by just the first 20 steps, each wholly inside it"
    return None if steps[0].on else "a first step that turns cubes off"


def _small(rng: Random, side: int, reach: int) -> Box:
    lows = [rng.randint(-reach, reach - side - 3) for _ in "xyz"]
    return tuple(end for low in lows for end in (low, low + side + rng.randint(-3, 3)))


def _large(rng: Random, size: int) -> Box:
    """A few are crowded into one corner, and many get a wider shell, so that each meets some."""
    radius = max(SHELL, isqrt(SHELL**2 * size // 420))
    centre = retry(
        lambda: [rng.randint(radius // 3 if size < 100 else -radius, radius) for _ in "xyz"],
        lambda point: 0.9 < sum(value**2 for value in point) / radius**2 < 1.1,
    )
    return tuple(value + side * rng.randint(1_000, 20_000) for value in centre for side in (-1, 1))
