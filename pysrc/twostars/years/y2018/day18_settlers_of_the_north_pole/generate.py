"""Acres scattered as in real inputs: a fifth wooded, a fifth lumberyards."""

from contextlib import suppress
from random import Random

from twostars.errors import TooLarge
from twostars.making import lines
from twostars.progress import listening

from .meta import META
from .solution import Area, part2

TRIES = 40  # for an area that stays alive, as real ones do; the smallest seldom can


def generate(rng: Random, size: int, rare: bool) -> str:
    width, tries = size + rng.randint(1, size) * rare, 0
    while True:
        area = ["".join(rng.choices(".|#", (3, 1, 1), k=width)) for _ in range(size)]
        tries += 1
        with suppress(TooLarge), listening(None):
            if part2(area, **META.defaults(2)) or tries > TRIES:
                return lines(area)


def rarity(area: Area) -> str | None:
    return None if len(area) == len(area[0]) else "an area that is not square"
