"""A forest that is thickest on the first part's slope, with a tree on every slope."""

from random import Random

from twostars.making import lines

from .solution import SLOPES, Forest

WIDTH = 31


def generate(rng: Random, size: int, rare: bool) -> str:
    width = rng.choice([2, 5, 7, 16, 40]) if rare else WIDTH
    rows = [rng.choices(".#", (3, 1), k=width) for _ in range(size)]
    for y, row in enumerate(rows):
        if rng.random() < 0.5:
            row[3 * y % width] = "#"
    for right, down in SLOPES:
        move = rng.randint(1, (size - 1) // down)
        rows[move * down][move * right % width] = "#"
    rows[0][0] = "."
    return lines(map("".join, rows))


def rarity(forest: Forest) -> str | None:
    return None if len(forest[0]) == WIDTH else f"a map that is not {WIDTH} squares wide"
