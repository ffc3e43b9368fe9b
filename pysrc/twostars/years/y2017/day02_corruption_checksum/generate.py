"""Rows of different numbers, in each of which exactly one divides another."""

from random import Random

from twostars.making import lines

from .solution import Row, dividing

WIDEST = 16


def generate(rng: Random, size: int, rare: bool) -> str:
    widths = [rng.randint(2, WIDEST) if rare else min(WIDEST, size + 1) for _ in range(size)]
    return lines("\t".join(map(str, _row(rng, width))) for width in widths)


def _row(rng: Random, width: int) -> Row:
    highest = rng.choice([500, 1_500, 4_000, 8_000])
    small = rng.randint(highest // 35, highest // 3)
    row = [small, small * rng.randint(2, highest // small)]
    while len(row) < width:
        number = rng.randint(highest // 35, highest)
        if all(number % other and other % number for other in row):
            row.append(number)
    rng.shuffle(row)
    return row


def rarity(rows: list[Row]) -> str | None:
    if len(set(map(len, rows))) > 1:
        return "rows of different lengths"
    if any(len(set(row)) < len(row) for row in rows):
        return "a number that comes twice in a row"
    if any(len(list(dividing(row))) != 1 for row in rows):
        return "a row without exactly one pair that divides"
    return None
