from itertools import permutations, product

from twostars.spec import mistake

from ..intcode.reading import Program
from .solution import PHASES, signals, strongest


@mistake(part=1)
def phases_repeat(program: Program) -> int:
    """You get this if two amplifiers may have the same phase."""
    return strongest(signals(program, product(PHASES[1], repeat=5), looped=False))


@mistake(part=2)
def once_round(program: Program) -> int:
    """You get this if the signal goes round the loop only once."""
    return strongest(signals(program, permutations(PHASES[2]), looped=False))
