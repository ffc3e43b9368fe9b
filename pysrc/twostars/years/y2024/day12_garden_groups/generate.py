"""Ragged patches that grow until they meet, with single plots strewn inside them."""

from random import Random
from string import ascii_uppercase

from twostars.lib.grids import Grid
from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    garden = Grid.filled(size + 2 * rare, size)
    kinds = ascii_uppercase[: 2 + size // 2]
    plants = list(garden)
    growing = rng.sample(garden.cells(), 3 + size * size // 55)
    for order, plot in enumerate(growing):
        plants[plot] = kinds[order % len(kinds)]
    while growing:
        index = rng.randrange(len(growing))
        growing[index], growing[-1] = growing[-1], growing[index]
        plot = growing.pop()
        for near in garden.around(plot):
            if plants[near] == ".":
                plants[near] = plants[plot]
                growing.append(near)
    for plot in rng.sample(garden.cells(), size // 2 + size * size // 90):
        plants[plot] = rng.choice(kinds)
    return lines(garden.with_cells("".join(plants)).rows())


def rarity(garden: Grid) -> str | None:
    return None if garden.width == garden.height else "a garden that is not square"
