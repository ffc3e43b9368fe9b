from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import part1


@mistake(part=1)
def counts_itself(floor: Grid, *, crowd: int) -> int:
    """You get this if a roll is counted among its own neighbours."""
    return part1(floor, crowd=crowd - 1)


@mistake(part=1)
def index_wraps_round(floor: Grid, *, crowd: int) -> int:
    """You get this if row −1 and column −1 are read from the far side of the floor."""
    wrapped = Grid(row[-1] + row for row in [floor.rows()[-1], *floor.rows()])
    neighbours = wrapped.counts_around("@")
    return sum(neighbours[roll] < crowd for roll in wrapped.cells("@") if min(wrapped.point(roll)))


@mistake(part=1)
def taken_while_counting(floor: Grid, *, crowd: int) -> int:
    """You get this if rolls are marked or taken during the scan, which frees later ones."""
    rolls = set(floor.cells("@"))
    for roll in sorted(rolls):
        if sum(roll + step in rolls for step in floor.eight) < crowd:
            rolls.remove(roll)
    return floor.count("@") - len(rolls)
