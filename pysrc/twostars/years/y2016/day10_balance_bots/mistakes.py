from math import prod

from twostars.spec import mistake

from .solution import Factory, outputs, part2


@mistake(part=2)
def compared_as_text(factory: Factory) -> int:
    """You get this if chips are compared as text, which puts 11 below 2."""
    chips = sorted((chip for chip, _ in factory.supplies), key=str)
    ranks = {chip: rank for rank, chip in enumerate(chips)}
    bins = outputs(factory._replace(supplies=[(ranks[c], to) for c, to in factory.supplies]))
    return prod(chips[rank] for number in range(3) for rank in bins[number])


@mistake(part=2)
def low_and_high_swapped(factory: Factory) -> int:
    """You get this if a bot's higher chip goes where its lower one should."""
    rules = {bot: (high, low) for bot, (low, high) in factory.rules.items()}
    return part2(factory._replace(rules=rules))
