"""Three ways to find the ingredient of each allergen."""

from collections.abc import Iterator
from itertools import islice

from twostars.errors import NoAnswer, Unsuited
from twostars.lib.assigning import eliminations, every_assignment
from twostars.spec import Approach

from .solution import TOO_FEW, Food, appearances, in_doubt, suspects_in


def explanations(foods: list[Food]) -> Iterator[dict[str, str]]:
    """Each way to put the allergens into different ingredients that explains every label."""
    options = {}
    for allergen in sorted({allergen for food in foods for allergen in food.allergens}):
        first, *others = (food.ingredients for food in foods if allergen in food.allergens)
        options[allergen] = [i for i in dict.fromkeys(first) if all(i in food for food in others)]
    return every_assignment(options)


def never_blamed(foods: list[Food]) -> int:
    blamed = {ingredient for way in explanations(foods) for ingredient in way.values()}
    if not blamed:
        raise NoAnswer(TOO_FEW)
    return appearances(foods, blamed)


def only_explanation(foods: list[Food]) -> str:
    ways = list(islice(explanations(foods), 2))
    if not ways:
        raise NoAnswer(TOO_FEW)
    for allergen, ingredient in ways[0].items():
        if ingredient != ways[-1][allergen]:
            raise in_doubt(allergen, ingredient, ways[-1][allergen])
    return ",".join(ways[0].values())


def eliminated(foods: list[Food]) -> list[str]:
    suspects = suspects_in(foods)
    carriers = dict(eliminations(suspects))
    if len(carriers) < len(suspects):
        raise Unsuited("Elimination stalls: no allergen that is left has just one suspect.")
    return [carriers[allergen] for allergen in suspects]


APPROACHES = (
    Approach(
        "every-assignment",
        "Try every assignment",
        "O(ingredients^allergens)",
        "Lists every way to place the allergens that agrees with all the labels.",
        never_blamed,
        only_explanation,
    ),
    Approach(
        "elimination",
        "Intersect and eliminate",
        "O(input + allergens²)",
        "Settles an allergen that has one suspect left, and clears that suspect of the others.",
        lambda foods: appearances(foods, set(eliminated(foods))),
        lambda foods: ",".join(eliminated(foods)),
    ),
)
