"""Sunny with a Chance of Asteroids: the program tests the machine that it runs on."""

from twostars.errors import NoAnswer
from twostars.text import Text

from ..intcode.machine import outputs
from ..intcode.reading import Program, read


def parse(text: Text) -> Program:
    return read(text, day=5)


def part1(program: Program, *, system: int) -> int:
    return diagnostic_code(outputs(program, [system]))


def part2(program: Program, *, system: int) -> int:
    return diagnostic_code(outputs(program, [system]))


def diagnostic_code(values: list[int]) -> int:
    if not values:
        raise NoAnswer("The program halts without an output.")
    for number, value in enumerate(values[:-1], 1):
        if value:
            raise NoAnswer(f"The program's test {number} gives {value}, not 0. Is it damaged?")
    return values[-1]
