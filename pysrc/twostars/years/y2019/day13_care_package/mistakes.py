from twostars.spec import mistake

from ..intcode.reading import Program
from .player import BLOCK, SCORE
from .solution import drawn, with_coins


@mistake(part=1)
def every_two_counted(program: Program) -> int:
    """You get this if every output of 2 is counted, those that are an x or a y too."""
    return sum([*place, tile].count(BLOCK) for place, tile in drawn(program))


@mistake(part=2)
def stopped_at_the_last_block(program: Program) -> int:
    """You get this if you stop as the last block goes, before its points are shown."""
    return [0, 0, *(score for place, score in drawn(with_coins(program)) if place == SCORE)][-2]
