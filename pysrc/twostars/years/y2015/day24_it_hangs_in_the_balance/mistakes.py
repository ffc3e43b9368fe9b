from math import prod

from twostars.spec import mistake

from .packing import without
from .solution import best_load, fronts, packer_for


@mistake(part=1)
def rest_unchecked(weights: list[int], *, groups: int) -> int:
    """You get this if the first group is taken without seeing that the rest can be balanced."""
    return prod(next(fronts(packer_for(weights, groups), weights, groups), ()))


@mistake(part=1)
def heaviest_first(weights: list[int], *, groups: int) -> int:
    """You get this if the first small group found, from the heavy end, is taken for the best."""
    packer, size = packer_for(weights, groups), len(best_load(weights, groups)[0])
    return prod(max(packer.choices(without(weights, ()), size, packer.share)))


heaviest_first_of_four = heaviest_first._replace(name="heaviest_first_of_four", part=2)
