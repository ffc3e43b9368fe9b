"""The machine as a kernel, for numbers of up to 62 bits. It stops short of making a wider one."""

from collections.abc import Set

from twostars.kernel import I64, U8, Memory, kernel
from twostars.years.y2018.device.instructions import OPERATIONS
from twostars.years.y2018.device.programs import REGISTERS, Program, Registers

ADD, MULTIPLY, AND, OR, SET, GREATER, EQUAL, STOP = range(8)
_CODES = {"ad": ADD, "mu": MULTIPLY, "ba": AND, "bo": OR, "se": SET, "gt": GREATER, "eq": EQUAL}
BITS = 62
WIDEST = 1 << BITS


class Compiled:
    """A program in a kernel's memory.

    `values` holds the registers and then each immediate input, so that every input is an index.
    """

    def __init__(self, memory: Memory, program: Program, loops: Set[int]):
        self._memory, self._program = memory, program
        self._for_python = set(loops)
        values, operands = [0] * REGISTERS, []
        for address, (name, a, b, c) in enumerate(program.code):
            _, _, a_is_register, b_is_register = OPERATIONS[name]
            if max(abs(a), abs(b)) >= WIDEST:
                self._for_python.add(address)
                a = b = 0
            operands += [a if a_is_register else len(values)]
            operands += [b if b_is_register else len(values) + 1, c]
            values += a, b
        self._values, self._operands = memory.array(I64, values), memory.array(I64, operands)
        self._saved = memory.zeros(I64, REGISTERS)
        self._codes: dict[frozenset[int], U8] = {}

    def run(self, registers: Registers, saved: Registers, stops: Set[int], most: int) -> int:
        """Run at most so many instructions, and say how many it was."""
        if max(map(abs, registers)) >= WIDEST:
            return 0
        for index in range(REGISTERS):
            self._values[index] = registers[index]
            self._saved[index] = max(-WIDEST, min(WIDEST, saved[index]))
        codes, pointer = self._stopping_at(frozenset(stops)), self._program.pointer
        steps = run(codes, self._operands, self._values, self._saved, pointer, most)
        registers[:] = self._values[:REGISTERS]
        return steps

    def _stopping_at(self, stops: frozenset[int]) -> U8:
        if stops not in self._codes:
            codes = [_CODES[instruction.name[:2]] for instruction in self._program.code]
            for address in stops | self._for_python:
                codes[address] = STOP
            self._codes[stops] = self._memory.array(U8, codes)
        return self._codes[stops]


@kernel
def run(codes: U8, operands: I64, values: I64, saved: I64, pointer: int, most: int) -> int:
    address, watched = values[pointer], saved[pointer]
    for steps in range(most):
        if not 0 <= address < len(codes):
            return steps
        code, at = codes[address], 3 * (address & 0xFFFFFF)
        a, b = values[operands[at]], values[operands[at + 1]]
        if code == ADD:
            value = a + b
        elif code == SET:
            value = a
        elif code == GREATER:
            value = int(a > b)
        elif code == EQUAL:
            value = int(a == b)
        elif code == MULTIPLY and a.bit_length() + b.bit_length() <= BITS:
            value = a * b
        elif code == AND:
            value = a & b
        elif code == OR:
            value = a | b
        else:
            return steps
        if not -WIDEST < value < WIDEST - 1:
            return steps
        target = operands[at + 2]
        values[target] = value
        address = values[pointer] = (value if target == pointer else address) + 1
        if address == watched and is_saved(values, saved):
            return steps + 1
    return most


@kernel
def is_saved(values: I64, saved: I64) -> bool:
    index = 0
    while index < REGISTERS and values[index] == saved[index]:
        index += 1
    return index == REGISTERS
