"""Programs that jump, by writing to the register that the instruction pointer is bound to.

Here that register always holds the address of the next instruction, so the six registers are the
machine's whole state. On the device itself it is one less once the program has halted.
"""

from typing import NamedTuple

from twostars.errors import InputError
from twostars.limits import Limit
from twostars.text import Text
from twostars.years.y2018.device.instructions import OPERATIONS, Instruction, execute, reads

REGISTERS = 6
INSTRUCTIONS = Limit(10_000, "A program has at most {} instructions.")
Registers = list[int]


class Program(NamedTuple):
    pointer: int  # the register that the instruction pointer is bound to
    code: list[Instruction]

    def start(self, register_0: int) -> Registers:
        registers = [register_0] + [0] * (REGISTERS - 1)
        registers[self.pointer] = 0
        return registers

    def halted(self, registers: Registers) -> bool:
        return not 0 <= registers[self.pointer] < len(self.code)

    def step(self, registers: Registers) -> None:
        name, a, b, c = self.code[registers[self.pointer]]
        execute(name, a, b, c, registers)
        registers[self.pointer] += 1


def read_program(text: Text) -> Program:
    INSTRUCTIONS.check(len(text) - 1)
    (pointer,) = text.match(0, r"#? ?ip:? ?([0-5])", "“#ip” and a register from 0 to 5")
    body = text[1:]
    if not body:
        raise InputError("Expected instructions after the “#ip” line. Was the paste cut off?")
    records = body.records(r"([a-z]+)" + r",? (-?\d+)" * 3, "an instruction such as “addi 2 1 2”")
    code = [Instruction(name, int(a), int(b), int(c)) for name, a, b, c in records]
    for index, (name, a, b, c) in enumerate(code):
        if name not in OPERATIONS:
            raise body.expected(index, "one of the sixteen operations, such as addi", name)
        for register in (*reads(name, a, b), c):
            if not 0 <= register < REGISTERS:
                raise body.expected(index, "a register from 0 to 5", str(register))
    return Program(int(pointer), code)
