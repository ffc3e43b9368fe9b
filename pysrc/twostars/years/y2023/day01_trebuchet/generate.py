"""Digits, their words and noise. Each line has a true digit; some end in words that overlap."""

import re
from random import Random

from twostars.making import lines

from .meta import WORDS

OVERLAPS = ["oneight", "twone", "eightwo"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def digit() -> str:
        return str(rng.randint(0 if rare else 1, 9))

    def piece() -> str:
        noise = "".join(rng.choices("bcdfghjklmnpqrstvxz", k=rng.randint(1, 9)))
        return rng.choice([digit(), rng.choice(WORDS), rng.choice(WORDS), noise])

    def line() -> str:
        pieces = [digit(), rng.choice([*WORDS, *"bdkmqz"])]
        pieces += [piece() for _ in range(rng.randint(0, 6))]
        rng.shuffle(pieces)
        if rng.random() < max(0.04, 1 / (size + 1)):
            pieces.insert(rng.choice([0, len(pieces)]), rng.choice(OVERLAPS))
        return "".join(pieces)

    return lines(line() for _ in range(size))


def rarity(document: list[str]) -> str | None:
    if any(re.search("0|zero", line) for line in document):
        return "a zero"
    return "a line with no true digit" if any(map(str.isalpha, document)) else None
