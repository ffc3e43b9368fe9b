"""A square with a fifth of round rocks and a sixth of cubes, which soon repeats itself."""

from itertools import islice
from random import Random

from twostars.lib.bitboard import from_rows
from twostars.lib.cycles import until_repeat
from twostars.making import lines, retry, scatter

from .solution import Platform, spins

SOON = 400  # spin cycles


def generate(rng: Random, size: int, rare: bool) -> str:
    width = size + 2 * rare

    def attempt() -> list[str]:
        return scatter(rng, width, size, {"O": 0.2, "#": 0.16, ".": 0.64}).rows()

    def fit(rows: list[str]) -> bool:
        rocks, floor = from_rows(rows, "O", width + 1), from_rows(rows, "O.", width + 1)
        return "O" in rows[0] + rows[1] and _repeats_soon(Platform(rocks, floor, width, size))

    return lines(retry(attempt, fit))


def rarity(platform: Platform) -> str | None:
    if platform.width != platform.height:
        return "a platform that is not square"
    return None if _repeats_soon(platform) else f"rocks that do not repeat in {SOON} spin cycles"


def _repeats_soon(platform: Platform) -> bool:
    return until_repeat(islice(spins(platform), SOON))[1] is not None
