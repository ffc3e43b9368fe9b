"""The three-bit computer."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer

ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV = range(8)
COMBO = {ADV, BST, OUT, BDV, CDV}  # their operands 4, 5 and 6 stand for A, B and C
State = tuple[int, int, int, int, int | None]  # the pointer, A, B, C, and what was just printed


class Computer(NamedTuple):
    a: int
    b: int
    c: int
    program: list[int]


def states(computer: Computer) -> Iterator[State]:
    """After each instruction, until the program halts, which it may never do."""
    a, b, c, program = computer
    pointer = 0
    while pointer + 1 < len(program):
        opcode, value = program[pointer : pointer + 2]
        if opcode in COMBO and value > 3:
            if value == 7:
                raise NoAnswer(f"The instruction at {pointer} has the reserved combo operand 7.")
            value = (a, b, c)[value - 4]
        pointer = value if opcode == JNZ and a else pointer + 2
        if opcode == ADV:
            a >>= value
        elif opcode == BXL:
            b ^= value
        elif opcode == BST:
            b = value % 8
        elif opcode == BXC:
            b ^= c
        elif opcode == BDV:
            b = a >> value
        elif opcode == CDV:
            c = a >> value
        yield pointer, a, b, c, value % 8 if opcode == OUT else None


def instructions(program: list[int]) -> list[tuple[int, int]]:
    return list(zip(program[::2], program[1::2]))


def loop_shift(program: list[int]) -> int | None:
    """The bits that A loses a round, if each round prints one number that depends on A alone."""
    body = instructions(program[:-2])
    opcodes = [opcode for opcode, _ in body]
    if len(program) % 2 or program[-2:] != [JNZ, 0] or JNZ in opcodes or opcodes.count(OUT) != 1:
        return None
    stale = {5, 6}  # the operands of B and C, until the round has set them
    for opcode, operand in body:
        read = {operand} if opcode in COMBO else {5, 6} if opcode == BXC else {5}
        if read & stale:
            return None
        stale -= {5} if opcode in (BST, BDV) else {6} if opcode == CDV else set()
    shifts = [operand for opcode, operand in body if opcode == ADV]
    return shifts[0] if shifts in ([1], [2], [3]) else None
