"""Lines in all eight directions, on a floor that is small enough for them to cross."""

from random import Random

from twostars.lib.points import EIGHT
from twostars.making import lines, retry

from .solution import Vent


def generate(rng: Random, size: int, rare: bool) -> str:
    places = range(-3 if rare else 0, min(990, 2 * size + 4))

    def vent() -> Vent:
        x, y, (dx, dy) = rng.choice(places), rng.choice(places), rng.choice(EIGHT)
        steps = rng.randrange(not rare, len(places))
        return Vent(x, y, x + steps * dx, y + steps * dy)

    vents = [retry(vent, lambda v: v.x2 in places and v.y2 in places) for _ in range(size)]
    return lines(f"{x1},{y1} -> {x2},{y2}" for x1, y1, x2, y2 in vents)


def rarity(vents: list[Vent]) -> str | None:
    if any(min(vent) < 0 or max(vent) > 999 for vent in vents):
        return "a coordinate outside 0 to 999"
    return None if all(vent.steps for vent in vents) else "a line of a single point"
