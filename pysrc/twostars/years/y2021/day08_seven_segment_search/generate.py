"""A new wiring for each display, with the wires of every pattern in any order."""

from random import Random

from twostars.making import lines

from .solution import DIGITS, WIRES


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_entry(rng) for _ in range(size))


def _entry(rng: Random) -> str:
    wiring = str.maketrans(WIRES, "".join(rng.sample(WIRES, 7)))
    digits = [*rng.sample(DIGITS, 10), "|", *rng.choices(DIGITS, k=4)]
    return " ".join("".join(rng.sample(digit, len(digit))) for digit in digits).translate(wiring)
