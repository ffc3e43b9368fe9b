from twostars.spec import mistake

from .approaches import shunting_yard
from .solution import Expression, part1

MIRRORED: dict[int | str, str] = {"(": ")", ")": "("}


@mistake(part=1)
def grouped_from_the_right(homework: list[Expression]) -> int:
    """You get this if a line is worked from right to left, as a plain recursion does."""
    return part1([[MIRRORED.get(token, token) for token in line[::-1]] for line in homework])


@mistake(part=1)
def products_first(homework: list[Expression]) -> int:
    """You get this if * still goes before +, as it does in eval()."""
    return sum(shunting_yard(line, plus=1, times=2) for line in homework)


products_first_in_part_2 = products_first._replace(part=2)
