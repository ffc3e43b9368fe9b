"""A floor half full of sea cucumbers, which jam within a few laps."""

from itertools import islice
from random import Random

from twostars.making import lines, retry, scatter

from .solution import herds


def generate(rng: Random, size: int, rare: bool) -> str:
    def floor() -> list[str]:
        return scatter(rng, size + 2, size, {".": 2, ">": 1, "v": 1}).rows()

    def jams(rows: list[str]) -> bool:
        return 1 < sum(1 for _ in islice(herds(rows), 8 * size)) < 8 * size

    return lines(retry(floor, jams))
