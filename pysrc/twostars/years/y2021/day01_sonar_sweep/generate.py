"""A sea floor that mostly sinks, and soon reaches depths with one more digit."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    depths = [rng.randint(100, 199) if size > 500 else rng.randint(90, 99)]
    while len(depths) < size:
        change = rng.choice([-9, -3, -1, 0 if rare else 1, 1, 2, 3, 7, 10, 20])
        depths.append(abs(depths[-1] + change))
    return lines(depths)
