from twostars.spec import mistake

from ..intcode.reading import Program
from .solution import part2


@mistake(part=2)
def square_too_large(program: Program, *, side: int) -> int:
    """You get this if the far corner is taken 100 away. That makes a square of 101."""
    return part2(program, side=side + 1)


@mistake(part=2)
def x_and_y_swapped(program: Program, *, side: int) -> int:
    """You get this if x and y have changed places."""
    x, y = divmod(part2(program, side=side), 10_000)
    return 10_000 * y + x
