"""A template twice as long as there are elements, and a rule for every pair of them."""

from itertools import pairwise, product
from random import Random
from string import ascii_uppercase

from twostars.making import lines

from .solution import Manual


def generate(rng: Random, size: int, rare: bool) -> str:
    elements = rng.sample(ascii_uppercase, size)
    rules = [f"{a}{b} -> {rng.choice(elements)}" for a, b in product(elements, repeat=2)]
    rng.shuffle(rules)
    return lines(["".join(rng.choices(elements, k=2 * size)), "", *rules[rare * size :]])


def rarity(manual: Manual) -> str | None:
    made = (pair for (a, b), new in manual.rules.items() for pair in ((a, new), (new, b)))
    if len(manual.template) < 2:
        return "a template of one element"
    return "a pair with no rule" if {*pairwise(manual.template), *made} - {*manual.rules} else None
