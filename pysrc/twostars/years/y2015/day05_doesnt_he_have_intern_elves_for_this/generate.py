"""Strings of 16 letters, with the pieces that the rules turn on planted in them."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines

LENGTH = 16


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_string(rng, rng.randint(4, 20) if rare else LENGTH) for _ in range(size))


def rarity(strings: list[str]) -> str | None:
    usual = all(len(string) == LENGTH for string in strings)
    return None if usual else f"a string that is not {LENGTH} letters long"


def _string(rng: Random, length: int) -> str:
    letters = rng.choices(ascii_lowercase, k=length)
    a, b = rng.sample(ascii_lowercase, 2)
    pieces = [a * 2, a * 3, a * 4, a + b + a, a + b, a + b, *rng.sample("aeiou" * 2, 3)]
    for piece in rng.sample(pieces, rng.randint(0, 4)):
        start = rng.randint(0, length - len(piece))
        letters[start : start + len(piece)] = piece
    return "".join(letters)
