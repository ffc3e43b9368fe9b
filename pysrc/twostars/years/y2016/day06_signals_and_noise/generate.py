"""In each column all 26 letters are equally common, but for one more and one less."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    columns = []
    for _ in range(8):
        letters = rng.sample(ascii_lowercase, 5 if rare else 26) * size
        letters[0] = letters[1]
        rng.shuffle(letters)
        columns.append(letters)
    return lines(map("".join, zip(*columns)))


def rarity(rows: list[str]) -> str | None:
    if len(rows[0]) != 8:
        return "a message that has not eight letters"
    lacking = any(len(set(column)) < 26 for column in zip(*rows))
    return "a column that lacks some letter" if lacking else None
