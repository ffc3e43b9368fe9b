from itertools import product
from math import prod

from twostars.spec import mistake

from .solution import Pantry, highest, part1


@mistake(part=1)
def negative_totals_kept(pantry: Pantry, *, spoons: int) -> int:
    """You get this if a negative total is not made 0, so that two of them make a fine cookie."""

    def flipped(signs: tuple[int, ...]) -> Pantry:
        return {name: tuple(map(prod, zip(row, (*signs, 1)))) for name, row in pantry.items()}

    even = (signs for signs in product((1, -1), repeat=4) if prod(signs) == 1)
    return max(part1(flipped(signs), spoons=spoons) for signs in even)


@mistake(part=2)
def at_most_the_calories(pantry: Pantry, *, spoons: int, calories: int) -> int:
    """You get this if a cookie may have fewer calories than are asked for."""
    return highest(pantry, spoons, range(calories + 1))


@mistake(part=2)
def fewer_spoons(pantry: Pantry, *, spoons: int, calories: int) -> int:
    """You get this if a recipe may leave some of the teaspoons unused."""
    return highest(pantry | {"": (0,) * 5}, spoons, range(calories, calories + 1))
