from math import isqrt

from twostars.errors import NoAnswer
from twostars.spec import mistake
from twostars.years.y2018.device.loops import DIVISOR_SUM
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.patterns import find
from twostars.years.y2018.device.programs import Program

from .solution import part2


def _number(program: Program, register_0: int) -> int:
    for loop, names in find(DIVISOR_SUM, program):
        registers = program.start(register_0)
        with Machine(program) as machine:
            machine.run(registers, {loop.start})
        return max(0, registers[names["number"]])
    raise NoAnswer("The program adds up no divisors.")


@mistake(part=2)
def stops_short_of_the_number(program: Program, *, register_0: int) -> int:
    """You get this if your version of the outer loop stops one round early."""
    return part2(program, register_0=register_0) - _number(program, register_0)


@mistake(part=2)
def root_counted_twice(program: Program, *, register_0: int) -> int:
    """You get this if both numbers of a pair are added even when they are the same number."""
    number = _number(program, register_0)
    return part2(program, register_0=register_0) + isqrt(number) * (isqrt(number) ** 2 == number)
