from twostars.errors import NoAnswer
from twostars.spec import mistake
from twostars.years.y2017.tablet.loops import least_factor, prime_leap
from twostars.years.y2017.tablet.machine import WORK, Machine
from twostars.years.y2017.tablet.programs import Program

WIDEST = 100_000


def _tested(program: Program) -> list[int]:
    machine = Machine(program, a=1)
    tests = {at: loop.names for at, loop in machine.loops.items() if loop.leap is prime_leap}
    numbers = [machine.registers[tests[at]["number"]] for at in machine.steps() if at in tests]
    if not numbers or not 2 <= min(numbers) <= max(numbers) <= WORK.most:
        raise NoAnswer("The program is not the usual test for primes.")
    return numbers


@mistake(part=2)
def counts_the_others(program: Program) -> int:
    """You get this if you count the numbers that leave the flag at 1, not those that clear it."""
    return sum(least_factor(number) == number for number in _tested(program))


@mistake(part=2)
def steps_by_one(program: Program) -> int:
    """You get this if you test every number in the range. See how the program moves b on."""
    numbers = _tested(program)
    return sum(least_factor(n) < n for n in range(min(numbers), max(numbers) + 1)[:WIDEST])
