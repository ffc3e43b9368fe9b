"""A square, half of it elves."""

from random import Random

from twostars.lib.grids import Grid
from twostars.making import lines, retry, scatter


def generate(rng: Random, size: int, rare: bool) -> str:
    scan = retry(
        lambda: scatter(rng, size + 2 * rare, size, {"#": 1, ".": 1}), lambda made: "##" in made
    )
    return lines(scan.rows())


def rarity(scan: Grid) -> str | None:
    return None if scan.width == scan.height else "a scan that is not square"
