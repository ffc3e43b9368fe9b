from twostars.lib.grids import Grid
from twostars.lib.points import corners
from twostars.spec import mistake

from .approaches import Elves, after_round


@mistake(part=1)
def always_north_first(scan: Grid, *, rounds: int) -> int:
    """You get this if the four directions are considered in the same order in every round."""
    elves: Elves = set(map(scan.point, scan.cells("#")))
    for _ in range(rounds):
        elves = after_round(elves, 0)
    low, high = corners(elves)
    return (high.x - low.x + 1) * (high.y - low.y + 1) - len(elves)
