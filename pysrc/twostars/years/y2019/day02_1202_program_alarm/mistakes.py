from twostars.spec import mistake

from ..intcode.reading import Program
from .solution import part1, part2


@mistake(part=1)
def alarm_not_restored(program: Program, *, noun: int, verb: int) -> int:
    """You get this if the program runs as it came, with nothing put at addresses 1 and 2."""
    return part1(program, noun=0, verb=0)


@mistake(part=2)
def noun_and_verb_swapped(program: Program, *, target: int) -> int:
    """You get this if the noun and the verb have changed places."""
    noun, verb = divmod(part2(program, target=target), 100)
    return 100 * verb + noun
