"""A stretch with no four different letters in a row, one with no fourteen, and then the marker."""

from random import Random
from string import ascii_lowercase

from twostars.errors import NoAnswer

from .solution import part2


def generate(rng: Random, size: int, rare: bool) -> str:
    spare = size - 14
    before = spare if rare else rng.randint(spare * 2 // 3, spare * 9 // 10)
    early = rng.randint(max(4, before // 3), max(4, before // 2))
    signal: list[str] = []
    for place in range(before):
        length = 4 if place < early else 14
        recent = signal[1 - length :]
        signal += rng.choice(recent if len(set(recent)) == length - 1 else ascii_lowercase)
    signal += rng.sample(ascii_lowercase, 14)
    return "".join(signal + rng.choices(ascii_lowercase, k=spare - before)) + "\n"


def rarity(signal: str) -> str | None:
    if len(set(signal[:4])) == 4:
        return "a marker at the very start"
    try:
        return "a marker at the very end" if part2(signal, length=14) == len(signal) else None
    except NoAnswer:
        return "no marker of 14 letters"
