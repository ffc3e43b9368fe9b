"""A square of noise, and a rule under which the background blinks."""

from random import Random

from twostars.making import lines, scatter

from .solution import Scan


def generate(rng: Random, size: int, rare: bool) -> str:
    rule = ("." if rare else "#") + "".join(rng.choices(".#", k=510)) + "."
    return lines([rule, "", *scatter(rng, size + 2 * rare, size, {".": 1, "#": 1}).rows()])


def rarity(scan: Scan) -> str | None:
    if scan.rule[0] + scan.rule[-1] != "#.":
        return "a background that does not blink"
    return None if len(scan.rows) == len(scan.rows[0]) else "an image that is not square"
