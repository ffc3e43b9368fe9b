from twostars.lib.grids import Grid
from twostars.spec import mistake

from .meta import META
from .solution import part2


@mistake(part=2)
def carries_on_from_part_1(cavern: Grid) -> int:
    """You get this if part 2 starts from the grid as part 1 left it, but counts from step 1."""
    steps: int = META.defaults(1)["steps"]
    return part2(cavern) - steps
