"""A serial number with no tie for the strongest square. Only its last three digits matter."""

from functools import cache
from random import Random

from twostars.errors import NoAnswer
from twostars.progress import listening
from twostars.spec import Params

from .solution import part1, part2

SMALL_SIDE = 12
SMALL_SIZES = (2, 3, 4)


def generate(rng: Random, size: int, rare: bool) -> str:
    while True:
        serial = rng.randrange(10 ** (size - 1), 10**size)
        if _has_no_tie(serial % 1000):
            return f"{serial}\n"


@cache
def _has_no_tie(serial: int) -> bool:
    try:
        with listening(None):
            for side in (SMALL_SIDE, 300):
                part1(serial, side=side)
                part2(serial, side=side)
    except NoAnswer:
        return False
    return True


def rarity(serial: int) -> str | None:
    return "a serial number of more than four digits" if serial > 9999 else None


def small_params(rng: Random, part: int) -> Params:
    return {"side": SMALL_SIDE}
