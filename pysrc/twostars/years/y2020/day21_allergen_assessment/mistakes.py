from twostars.spec import mistake

from .solution import Food, part2, suspects_in


@mistake(part=1)
def each_counted_once(foods: list[Food]) -> int:
    """You get this if you count the safe ingredients, and not how often they appear."""
    every = {name for food in foods for name in food.ingredients}
    return len(every.difference(*suspects_in(foods).values()))


@mistake(part=2)
def sorted_by_ingredient(foods: list[Food]) -> str:
    """You get this if the list is sorted by the ingredients' own names."""
    return ",".join(sorted(part2(foods).split(",")))
