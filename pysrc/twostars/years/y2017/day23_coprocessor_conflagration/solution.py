"""Coprocessor Conflagration: the program counts composite numbers, by trying every product."""

from twostars.text import Text
from twostars.years.y2017.tablet.machine import Machine
from twostars.years.y2017.tablet.programs import Program, read

REGISTERS = "abcdefgh"


def parse(text: Text) -> Program:
    program = read(text, "set sub mul jnz")
    registers = ({o for o in (x, y) if isinstance(o, str)} for _, x, y in program)
    text.check(registers, set(REGISTERS).issuperset, "registers from a to h")
    return program


def part1(program: Program) -> int:
    machine = Machine(program)
    machine.run()
    return machine.products


def part2(program: Program) -> int:
    machine = Machine(program, a=1, h=0)
    machine.run()
    return machine.registers["h"]
