"""A square of which about half is infected."""

from random import Random

from twostars.making import lines, scatter


def generate(rng: Random, size: int, rare: bool) -> str:
    side = size | 1
    return lines(scatter(rng, side + 2 * rare, side, {"#": 1, ".": 1}).rows())


def rarity(rows: list[str]) -> str | None:
    return None if len(rows) == len(rows[0]) else "a map that is not square"
