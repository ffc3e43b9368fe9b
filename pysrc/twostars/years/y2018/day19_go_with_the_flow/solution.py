"""Go With The Flow: the program adds up a number's divisors, by trying every pair of factors.

The machine recognises that loop by its code, and builds the divisors from the prime factors.
Nothing is assumed: the rest of the program, or any other program, is simply run.
"""

from twostars.errors import NoAnswer
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.programs import Program, Registers, read_program

parse = read_program


def part1(program: Program, *, register_0: int) -> int:
    return result(Machine(program), register_0)


part2 = part1


def result(machine: Machine, register_0: int) -> int:
    registers = machine.program.start(register_0)
    with machine:
        machine.run(registers)
    return left_in_register_0(machine.program, registers)


def left_in_register_0(program: Program, registers: Registers) -> int:
    """The pointer's last step, out of the program, is never written to its register."""
    if not program.halted(registers):
        raise NoAnswer("The program never halts: its registers come back to an earlier state.")
    return registers[0] - (program.pointer == 0)
