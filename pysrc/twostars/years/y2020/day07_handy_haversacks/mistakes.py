from twostars.spec import mistake

from .solution import GOLD, Rules, bags_inside


@mistake(part=1)
def direct_holders_only(rules: Rules) -> int:
    """You get this if only the bags that hold gold directly are counted, and not their holders."""
    return sum(GOLD in contents for contents in rules.values())


@mistake(part=2)
def only_the_innermost(rules: Rules) -> int:
    """You get this if you count what the inner bags hold, but not those bags themselves."""
    empty: dict[str, int] = {}
    for colour in bags_inside(rules):
        empty[colour] = sum(count * empty[inner] for inner, count in rules[colour].items()) or 1
    return empty[GOLD]


@mistake(part=2)
def contents_not_multiplied(rules: Rules) -> int:
    """You get this if the contents of several bags of one colour are counted only once."""
    inside: dict[str, int] = {}
    for colour in bags_inside(rules):
        inside[colour] = sum(count + inside[inner] for inner, count in rules[colour].items())
    return inside[GOLD]
