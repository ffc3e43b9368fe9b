from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def every_pair_twice(sky: Grid) -> int:
    """You get this if each pair is counted from both of its ends."""
    return 2 * part1(sky)


@mistake(part=2)
def added_not_replaced(sky: Grid, *, growth: int) -> int:
    """You get this if a million lines are added to an empty one. It becomes a million in all."""
    return part2(sky, growth=growth + 1)
