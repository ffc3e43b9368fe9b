from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import low_points, part1


@mistake(part=1)
def level_counts_as_low(floor: Grid) -> int:
    """You get this if a point that is only as low as its neighbours counts, as among nines."""
    lows = (at for at in floor.cells() if all(floor[at] <= floor[n] for n in floor.around(at)))
    return sum(int(floor[at]) + 1 for at in lows)


@mistake(part=1)
def heights_not_risks(floor: Grid) -> int:
    """You get this if the low points' heights are added up. A risk level is one more."""
    return part1(floor) - len(low_points(floor))
