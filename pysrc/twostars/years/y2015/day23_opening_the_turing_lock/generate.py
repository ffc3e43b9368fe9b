"""Two numbers built digit by digit in base 3, one for each part, and then the Collatz loop."""

import re
from random import Random

from twostars.making import lines

from .machine import Instruction, Program, collatz

INC, TPL = Instruction("inc", "a"), Instruction("tpl", "a")


def generate(rng: Random, size: int, rare: bool) -> str:
    def digits(count: int) -> Program:
        return [step for _ in range(count) for step in [TPL, *[INC] * rng.randrange(3)]]

    return lines(map(str, _joined([INC] * rng.randint(1, 2) + digits(size), digits(size + 2))))


def rarity(program: Program) -> str | None:
    names = " ".join(instruction.name for instruction in program[:-8])
    if re.fullmatch("jio inc( inc| tpl)* jmp( inc| tpl)+", names):
        middle = names.split().index("jmp")
        building = [instruction._replace(register="a") for instruction in program[:-8]]
        if program == _joined(building[1:middle], building[middle + 1 :]):
            return None
    return "more to it than two numbers and the Collatz loop"


def _joined(first: Program, second: Program) -> Program:
    choice, skip = Instruction("jio", "a", len(first) + 2), Instruction("jmp", "", len(second) + 1)
    return [choice, *first, skip, *second, *collatz("a", "b")]
