from math import prod

from twostars.lib.grids import Grid
from twostars.spec import mistake

from .approaches import outlooks
from .solution import sightlines, visible


@mistake(part=1)
def counted_for_each_side(forest: Grid) -> int:
    """You get this if a tree that is visible from several sides is counted once for each."""
    return sum(1 for line in sightlines(forest) for _ in visible(forest, line))


@mistake(part=2)
def blocker_not_counted(forest: Grid) -> int:
    """You get this if the tree that blocks a view is not counted. It is seen too."""
    return max(
        prod(next((n for n, tree in enumerate(side) if tree >= own), len(side)) for side in sides)
        for own, sides in outlooks(forest)
    )


@mistake(part=2)
def sees_past_equal_trees(forest: Grid) -> int:
    """You get this if only a taller tree blocks a view. One of the same height does too."""
    return max(
        prod(next((n for n, tree in enumerate(side, 1) if tree > own), len(side)) for side in sides)
        for own, sides in outlooks(forest)
    )
