"""A serial number with no tie for the strongest square. Only its last three digits matter."""

from functools import cache
from random import Random

from twostars.errors import NoAnswer
from twostars.making import retry
from twostars.progress import listening

from .meta import META
from .solution import part1, part2

SMALL_SIDE = 12  # a grid of this side has no tie either


def generate(rng: Random, size: int, rare: bool) -> str:
    serial = retry(lambda: rng.randrange(10 ** (size - 1), 10**size), lambda n: _no_tie(n % 1000))
    return f"{serial}\n"


@cache
def _no_tie(serial: int) -> bool:
    try:
        with listening(None):
            for small in ({"side": SMALL_SIDE}, {}):
                part1(serial, **META.defaults(1) | small)
                part2(serial, **META.defaults(2) | small)
    except NoAnswer:
        return False
    return True


def rarity(serial: int) -> str | None:
    return "a serial number of more than four digits" if serial > 9999 else None
