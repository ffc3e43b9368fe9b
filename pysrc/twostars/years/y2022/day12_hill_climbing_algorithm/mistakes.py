from twostars.lib.grids import Cell, Grid
from twostars.lib.search import breadth_first, first
from twostars.spec import mistake

from .solution import NO_WAY, fewest_steps, heights_of


@mistake(part=1)
def goal_above_z(hill: Grid) -> int:
    """You get this if E is taken to be higher than z. It has the height z."""
    return fewest_steps(hill, hill.replace("S", "a").replace("E", "{").encode(), "S")


@mistake(part=1)
def start_below_a(hill: Grid) -> int:
    """You get this if S is taken to be lower than a. It has the height a."""
    return fewest_steps(hill, hill.replace("S", "`").replace("E", "z").encode(), "S")


@mistake(part=1)
def goal_entered_from_anywhere(hill: Grid) -> int:
    """You get this if E can be entered from any height, as its character code suggests."""
    heights, goal = heights_of(hill), hill.find("E")

    def onward(cell: Cell) -> list[Cell]:
        return [n for n in hill.around(cell) if n == goal or heights[n] <= heights[cell] + 1]

    return first(breadth_first([hill.find("S")], onward), lambda cell: cell == goal, NO_WAY).cost
