from twostars.spec import mistake
from twostars.years.y2017.tablet.machine import Machine
from twostars.years.y2017.tablet.programs import Program

from .solution import turns


def _sent(program: Program, counted: int, other: int) -> int:
    pair = Machine(program, p=counted), Machine(program, p=other)
    for _ in turns(*pair):
        pass
    return pair[0].sent


@mistake(part=2)
def counts_program_0(program: Program) -> int:
    """You get this if you count what the first program sends. Program 1 is the second."""
    return _sent(program, 0, 1)


@mistake(part=2)
def p_is_never_set(program: Program) -> int:
    """You get this if register p starts at 0 in both programs."""
    return _sent(program, 0, 0)
