from twostars.errors import NoAnswer
from twostars.spec import mistake

from .machine import Computer, loop_shift
from .meta import GUESSES
from .solution import NO_COPY, guesses, part1


@mistake(part=1)
def commas_left_out(computer: Computer) -> str:
    """You get this if the numbers are run together. The commas belong to the answer."""
    return part1(computer).replace(",", "")


@mistake(part=2)
def not_the_least(computer: Computer) -> int:
    """You get this if your search meets high digits first, as a stack does. Several values fit."""
    shift = loop_shift(computer.program)
    tries = GUESSES.over(guesses(computer, shift)) if shift else ()
    if copies := [a for a, matched in tries if matched == len(computer.program)]:
        return copies[-1]
    raise NoAnswer(NO_COPY)
