"""Allergen Assessment: an allergen's ingredient is in every food that lists the allergen.

Intersecting those foods leaves a few suspects for each, and a matching gives every allergen one of
its own. If there is a matching, each suspect is in one, since an allergen can move to a suspect
that is free. So part 1 has its answer even where part 2 has several.
"""

from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.matching import viable
from twostars.text import Text

from .meta import ALLERGENS

TOO_FEW = "There is no way to give every allergen an ingredient of its own."
Suspects = dict[str, list[str]]  # for each allergen, in alphabetical order


class Food(NamedTuple):
    ingredients: list[str]
    allergens: list[str]


def parse(text: Text) -> list[Food]:
    pattern = r"([a-z][a-z ]*+)(?:\( ?contains:? ([a-z]++(?:(?: ?, ?| )[a-z]++)*+) ?\))?"
    records = text.records(pattern, "ingredients, then allergens as in “(contains fish, soy)”")
    foods = [Food(names.split(), listed.replace(",", " ").split()) for names, listed in records]
    allergens = {allergen for food in foods for allergen in food.allergens}
    if not allergens:
        raise InputError("Expected a food that lists allergens, as in “(contains fish, soy)”.")
    ALLERGENS.check(len(allergens))
    return foods


def part1(foods: list[Food]) -> int:
    return appearances(foods, set().union(*possible(suspects_in(foods)).values()))


def part2(foods: list[Food]) -> str:
    carriers = possible(suspects_in(foods))
    for allergen, ingredients in carriers.items():
        if len(ingredients) > 1:
            raise in_doubt(allergen, *ingredients[:2])
    return ",".join(ingredient for [ingredient] in carriers.values())


def suspects_in(foods: list[Food]) -> Suspects:
    common: dict[str, set[str]] = {}
    for food in foods:
        ingredients = set(food.ingredients)
        for allergen in food.allergens:
            common[allergen] = common.get(allergen, ingredients) & ingredients
    return {allergen: sorted(common[allergen]) for allergen in sorted(common)}


def possible(suspects: Suspects) -> Suspects:
    """Only the suspects that leave every other allergen an ingredient of its own."""
    for allergen, ingredients in suspects.items():
        if not ingredients:
            raise NoAnswer(f"The foods that list {allergen} have no ingredient in common.")
    if carriers := viable(suspects):
        return carriers
    raise NoAnswer(TOO_FEW)


def appearances(foods: list[Food], unsafe: set[str]) -> int:
    """How often the other ingredients appear."""
    return sum(name not in unsafe for food in foods for name in food.ingredients)


def in_doubt(allergen: str, one: str, other: str) -> NoAnswer:
    return NoAnswer(f"More than one list fits: {allergen} could be in {one} or in {other}.")
