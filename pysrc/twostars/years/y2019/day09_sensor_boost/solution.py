"""Sensor Boost: the program tests the finished machine, and then gives it some real work."""

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import listed, plural

from ..intcode.machine import outputs
from ..intcode.reading import Program, read


def parse(text: Text) -> Program:
    return read(text, day=9)


def part1(program: Program, *, mode: int) -> int:
    return only(outputs(program, [mode]))


def part2(program: Program, *, mode: int) -> int:
    return only(outputs(program, [mode]))


def only(values: list[int]) -> int:
    if len(values) != 1:
        first = f" The first are {listed(values[:20])}." if values else ""
        raise NoAnswer(f"The program gives {plural(len(values), 'output')}, not one.{first}")
    return values[0]
