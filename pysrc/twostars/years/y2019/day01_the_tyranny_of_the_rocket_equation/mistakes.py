from twostars.spec import mistake

from .solution import fuel, loads, part1, part2


@mistake(part=1)
def rounded_to_nearest(masses: list[int]) -> int:
    """You get this if a third of the mass is rounded to the nearest number, and not down."""
    return part1([mass + 1 for mass in masses])


@mistake(part=2)
def fuel_pooled(masses: list[int]) -> int:
    """You get this if you add up all modules' fuel first, and then find the fuel for that."""
    return part1(masses) + sum(loads(part1(masses)))


@mistake(part=2)
def negative_fuel_added(masses: list[int]) -> int:
    """You get this if the last result of the formula, which can be negative, is added too."""
    return part2(masses) + sum(fuel(min(loads(mass), default=mass)) for mass in masses)
