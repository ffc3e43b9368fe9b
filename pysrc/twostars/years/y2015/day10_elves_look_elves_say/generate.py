"""One of the elements, as every real input is: that whose length is nearest to the size."""

from functools import cache
from random import Random

from twostars.lib.idioms import last

from .solution import censuses


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare:
        return "".join(rng.choices("111122234", k=size)) + "\n"
    gap = min(abs(len(element) - size) for element in _elements())
    return rng.choice([e for e in _elements() if abs(len(e) - size) == gap]) + "\n"


def rarity(digits: str) -> str | None:
    return None if digits in _elements() else "a start that is not one of Conway's elements"


@cache
def _elements() -> list[str]:
    return sorted(last(censuses("1", 60)))
