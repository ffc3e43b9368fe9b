"""Reindeer of about the same mean speed, so that the lead changes and is sometimes shared."""

from random import Random

from twostars.making import lines, names

NAMES = ["Blitzen", "Comet", "Cupid", "Dancer", "Dasher", "Donner", "Prancer", "Rudolph", "Vixen"]


def generate(rng: Random, size: int, rare: bool) -> str:
    more = [name.title() for name in names(rng, max(0, size - len(NAMES)), 4)]
    speeds = rng.choices(range(3, 31), k=max(2, size * 2 // 3))

    def line(name: str) -> str:
        speed = rng.choice(speeds)
        flight = rng.randint(2, max(4, 150 // speed // 2))
        rest = max(2, round(flight * (speed / rng.uniform(0.95, 1.05) - 1)))
        flying = f"{name} can fly {speed} km/s for {flight} seconds"
        return f"{flying}, but then must rest for {rest} seconds."

    return lines(map(line, rng.sample(NAMES + more, size)))
