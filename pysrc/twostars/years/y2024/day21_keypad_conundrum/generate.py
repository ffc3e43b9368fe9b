"""Codes of three different digits. Rare ones have any length, and digits that repeat."""

from random import Random
from string import digits

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    codes: dict[str, None] = {}
    while len(codes) < size:
        keys = rng.choices(digits, k=rng.randint(1, 5)) if rare else rng.sample(digits, 3)
        codes["".join(keys) + "A"] = None
    return lines(codes)


def rarity(codes: list[str]) -> str | None:
    if any(len(code) != 4 for code in codes):
        return "a code that does not have three digits"
    return "a code twice" if len(set(codes)) < len(codes) else None
