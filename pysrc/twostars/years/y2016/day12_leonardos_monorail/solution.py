"""Leonardo's Monorail: the program adds by counting, and the machine does each sum at once."""

from twostars.text import Text

from ..assembunny.language import Program, read
from ..assembunny.machine import finished


def parse(text: Text) -> Program:
    return read(text)


def part1(program: Program, *, register_c: int) -> int:
    return finished(program, c=register_c).registers["a"]


def part2(program: Program, *, register_c: int) -> int:
    return part1(program, register_c=register_c)
