"""Safe Cracking: the program multiplies by counting, and the machine does each product at once."""

from twostars.text import Text

from ..assembunny.language import Program, read
from ..assembunny.machine import finished


def parse(text: Text) -> Program:
    return read(text, extra=["tgl"])


def part1(program: Program, *, eggs: int) -> int:
    return finished(program, a=eggs).registers["a"]


def part2(program: Program, *, eggs: int) -> int:
    return part1(program, eggs=eggs)
