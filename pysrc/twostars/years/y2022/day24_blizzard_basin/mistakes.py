from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import part1


@mistake(part=2)
def blizzards_reset(valley: Grid) -> int:
    """You get this if each trip starts with the blizzards back where the input has them."""
    opposite = str.maketrans("<>^v", "><v^")
    from_the_goal = Grid(row[::-1].translate(opposite) for row in reversed(valley.rows()))
    return 2 * part1(valley) + part1(from_the_goal)
