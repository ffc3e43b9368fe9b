"""A walk whose heading drifts round the compass, so that it ends nearer than it has been."""

from random import Random

from .solution import STEPS


def generate(rng: Random, size: int, rare: bool) -> str:
    compass = list(STEPS)
    first, sweep = rng.uniform(0, 6), rng.choice([-1, 1]) * rng.uniform(4, 5.2)
    drift = (first + sweep * step / size for step in range(size))
    headings = (
        rng.randrange(6) if rare or rng.random() < 0.4 else round(rng.gauss(way, 0.6))
        for way in drift
    )
    return ",".join(compass[heading % 6] for heading in headings) + "\n"
