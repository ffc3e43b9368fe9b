"""Blueprints with the prices of real ones, or rarely far cheaper."""

import re
from random import Random

from twostars.making import lines

from .solution import FORM, UNEATEN, Blueprint

PRICES = (2, 4), (2, 4), (2, 4), (5, 20), (2, 4), (7, 20)


def generate(rng: Random, size: int, rare: bool) -> str:
    form, prices = re.sub(r"\{.*?\}", "{}", FORM), [(1, 2)] * 6 if rare else PRICES
    return lines(
        form.format(number, *(rng.randint(low, high) for low, high in prices))
        for number in range(1, size + 1)
    )


def rarity(blueprints: list[Blueprint]) -> str | None:
    for place, (number, (ore, clay, obsidian, geode)) in enumerate(blueprints, 1):
        prices = ore[0], clay[0], obsidian[0], obsidian[1], geode[0], geode[2]
        if number != place:
            return "blueprints that are not numbered 1, 2, 3 and so on"
        if not all(low <= price <= high for price, (low, high) in zip(prices, PRICES)):
            return "a robot that is unusually cheap or dear"
    return "fewer than three blueprints" if len(blueprints) < UNEATEN else None
