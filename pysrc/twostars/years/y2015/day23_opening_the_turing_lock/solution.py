"""Opening the Turing Lock: the program builds a number, and counts its Collatz steps down to 1."""

from twostars.lib.idioms import last
from twostars.text import Text

from .machine import JUMPS, Instruction, Program, states


def parse(text: Text) -> Program:
    program = []
    lines = text.each("{instruction:hlf|tpl|inc|jmp|jie|jio} {operands:text}")
    for index, (name, _) in enumerate(lines):
        if name == "jmp":
            program.append(Instruction(name, "", *text.line(index, "jmp {offset}")))
        else:
            form = name + " {register:a|b}" + ", {offset}" * (name in JUMPS)
            program.append(Instruction(name, *text.line(index, form)))
    return program


def part1(program: Program, *, register_a: int) -> int:
    _, registers = last(states(program, register_a))
    return registers["b"]


def part2(program: Program, *, register_a: int) -> int:
    return part1(program, register_a=register_a)
