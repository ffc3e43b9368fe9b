from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import part1


@mistake(part=1)
def any_plot_on_the_way(garden: Grid, *, steps: int) -> int:
    """You get this if you count every plot within reach, and not those where a walk can end."""
    return part1(garden, steps=steps) + part1(garden, steps=steps - 1)


@mistake(part=1)
def rocks_never_in_the_way(garden: Grid, *, steps: int) -> int:
    """You get this if you count the plots in a diamond. Rocks wall some of them in."""
    start = garden.point(garden.find("S"))
    distances = (start.distance(garden.point(plot)) for plot in garden.cells(".S"))
    return sum(distance <= steps and (steps - distance) % 2 == 0 for distance in distances)
