from collections import Counter

from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import regions


@mistake(part=1)
def one_region_for_each_letter(garden: Grid) -> int:
    """You get this if all plots of one letter make one region, even those that do not touch."""
    lengths: Counter[str] = Counter()
    for plots, fences in regions(garden):
        lengths[garden[plots[0]]] += len(fences)
    return sum(garden.count(plant) * length for plant, length in lengths.items())


@mistake(part=2)
def sides_run_through_a_crossing(garden: Grid) -> int:
    """You get this if fences in one line are one side even where they face opposite ways, as they
    do where a region touches itself corner to corner."""
    total = 0
    for plots, fences in regions(garden):
        pieces = {
            (min(plot, plot + step), 1 if abs(step) > 1 else garden.stride) for plot, step in fences
        }
        total += len(plots) * sum((at + along, along) not in pieces for at, along in pieces)
    return total
