"""One loop that mixes A's low digit with some higher bits, and that can print itself."""

from random import Random

from twostars.making import lines, retry

from .machine import ADV, BST, BXC, BXL, CDV, JNZ, OUT, Computer, instructions, loop_shift
from .solution import part2

OPCODES = sorted([BST, BXL, CDV, BXL, BXC, OUT, ADV, JNZ])


def generate(rng: Random, size: int, rare: bool) -> str:
    def program() -> list[int]:
        rest = [(BXL, rng.randint(1, 7)), (BXC, rng.randrange(8))]
        rng.shuffle(rest)
        rest.append((OUT, 5))
        rest.insert(rng.randint(0, 3), (ADV, 3))
        loop = [(BST, 4), (BXL, rng.randint(1, 7)), (CDV, 5), *rest, (JNZ, 0)]
        return [number for instruction in loop for number in instruction]

    numbers = retry(program, lambda numbers: part2(Computer(0, 0, 0, numbers)))
    values = rng.randrange(8 ** (size - 1), 8**size), rare * rng.randint(1, 99), 0
    registers = [f"Register {name}: {value}" for name, value in zip("ABC", values)]
    return lines([*registers, "", "Program: " + ",".join(map(str, numbers))])


def rarity(computer: Computer) -> str | None:
    if computer.b or computer.c or not computer.a:
        return "an A of 0, or a B or C that is not 0"
    loop = instructions(computer.program)
    usual = sorted(opcode for opcode, _ in loop) == OPCODES and loop_shift(computer.program) == 3
    if usual and loop[0] == (BST, 4) and loop[2] == (CDV, 5) and (OUT, 5) in loop[-3:]:
        return None
    return "a program that is not the usual loop over A's octal digits"
