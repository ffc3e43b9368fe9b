"""Arithmetic Logic Unit: z is a stack in base 26, and each pop ties two digits together."""

from collections.abc import Sequence
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.idioms import batches
from twostars.text import Text

from .alu import DIGITS, NAMES, NONE_VALID, Instruction, Program, run, search
from .meta import LINES

FALLING, RISING = range(9, 0, -1), range(1, 10)
BLOCK = (
    "inp w, mul x 0, add x z, mod x 26, div z {}, add x {}, eql x w, eql x 0, mul y 0, "
    "add y 25, mul y x, add y 1, mul z y, mul y 0, add y w, add y {}, mul y x, add z y"
)
FORMS = (
    "inp {a:w|x|y|z}",
    "{name:add|mul|div|mod|eql} {a:w|x|y|z} {b:w|x|y|z}",
    "{name:add|mul|div|mod|eql} {a:w|x|y|z} {b}",
)


class Tie(NamedTuple):
    """The digit at `later` must be the one at `earlier`, plus `gap`."""

    earlier: int
    later: int
    gap: int


def parse(text: Text) -> Program:
    LINES.check(len(text))
    rows = (text.either(index, *FORMS) for index in range(len(text)))
    program = [
        Instruction(*fields) if form else Instruction("inp", *fields) for form, fields in rows
    ]
    if (reads := sum(instruction.name == "inp" for instruction in program)) != DIGITS:
        raise InputError(f"Expected a program that reads {DIGITS} digits, but this reads {reads}.")
    return program


def part1(program: Program) -> int:
    return number(accepted(program, FALLING))


def part2(program: Program) -> int:
    return number(accepted(program, RISING))


def number(digits: list[int]) -> int:
    return int("".join(map(str, digits)))


def accepted(program: Program, order: Sequence[int]) -> list[int]:
    """The accepted digits that come first in an order."""
    if tied := ties(program):
        digits = fitted(tied, order)
        registers = run(program, digits)
        if registers and not registers[NAMES.index("z")]:
            return digits
    return search(program, order)


def fitted(tied: list[Tie], order: Sequence[int]) -> list[int]:
    digits = [0] * DIGITS
    for earlier, later, gap in tied:
        if abs(gap) > 8:
            raise NoAnswer(f"{NONE_VALID} Digits {earlier + 1} and {later + 1} are too far apart.")
        digits[earlier] = next(digit for digit in order if digit + gap in order)
        digits[later] = digits[earlier] + gap
    return digits


def ties(program: Program) -> list[Tie]:
    """All that the program asks of the digits, or nothing if it is not such a stack."""
    if len(program) != 18 * DIGITS:
        return []
    stack: list[tuple[int, int]] = []
    tied = []
    for place, block in enumerate(batches(program, 18)):
        divisor, check, offset = (block[line].source for line in (4, 5, 15))
        if ", ".join(map(str, block)) != BLOCK.format(divisor, check, offset):
            return []
        if isinstance(check, str) or isinstance(offset, str) or not 0 <= offset <= 16:
            return []  # a digit plus the offset has to be one digit in base 26, and not 0
        if divisor == 1 and check > 9:
            stack.append((place, offset))
        elif divisor == 26 and stack:
            earlier, pushed = stack.pop()
            tied.append(Tie(earlier, place, pushed + check))
        else:
            return []
    return [] if stack else tied
