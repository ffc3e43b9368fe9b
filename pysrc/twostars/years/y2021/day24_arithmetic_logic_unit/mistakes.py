from twostars.spec import mistake

from .alu import Program
from .solution import FALLING, fitted, number, ties


@mistake(part=1)
def gaps_reversed(program: Program) -> int:
    """You get this if the difference between two linked digits is applied the wrong way round."""
    return number(fitted([tie._replace(gap=-tie.gap) for tie in ties(program)], FALLING))


@mistake(part=2)
def zero_allowed(program: Program) -> int:
    """You get this if a digit may be 0. Model numbers have only the digits 1 to 9."""
    return number(fitted(ties(program), range(10)))
