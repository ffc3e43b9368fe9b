from twostars.lib.idioms import last
from twostars.lib.points import ORIGIN
from twostars.spec import mistake

from ..intcode.reading import Program
from .solution import mapped, spread


@mistake(part=2)
def spreads_from_the_start(program: Program) -> int:
    """You get this if the oxygen spreads from where the droid began."""
    return last(spread(mapped(program), ORIGIN)).cost
