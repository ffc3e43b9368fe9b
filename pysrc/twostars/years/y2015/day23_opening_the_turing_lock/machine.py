"""The machine with two registers."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from .meta import BITS, STEPS

Jumps = Mapping[str, Callable[[int], bool]]
JUMPS: Jumps = {"jmp": lambda _: True, "jie": lambda n: n % 2 == 0, "jio": lambda n: n == 1}
CHANGES: Mapping[str, Callable[[int], int]] = {
    "hlf": lambda n: n // 2,
    "tpl": lambda n: 3 * n,
    "inc": lambda n: n + 1,
}


class Instruction(NamedTuple):
    name: str
    register: str = ""
    offset: int = 1

    def __str__(self) -> str:
        operands = [self.register] * bool(self.register)
        return f"{self.name} {', '.join(operands + [f'{self.offset:+}'] * (self.name in JUMPS))}"


Program = list[Instruction]
State = tuple[int, dict[str, int]]  # the next instruction, and the registers


def collatz(number: str, laps: str) -> Program:
    """The loop that halves an even number, takes an odd one to 3n + 1, and counts until it is 1."""
    return [
        Instruction("jio", number, 8),
        Instruction("inc", laps),
        Instruction("jie", number, 4),
        Instruction("tpl", number),
        Instruction("inc", number),
        Instruction("jmp", offset=2),
        Instruction("hlf", number),
        Instruction("jmp", offset=-7),
    ]


def loops(program: Program) -> dict[int, str]:
    """Where each such loop begins, with the register that counts its laps."""
    shapes = {"a": collatz("b", "a"), "b": collatz("a", "b")}
    starts = (at for at, instruction in enumerate(program) if instruction.name == "jio")
    return {at: laps for at in starts for laps in "ab" if program[at : at + 8] == shapes[laps]}


def states(program: Program, a: int, jumps: Jumps = JUMPS) -> Iterator[State]:
    """Before each step, and at the end."""
    at, registers, known = 0, {"a": a, "b": 0}, loops(program)
    for _ in STEPS.over(count()):
        yield at, dict(registers)
        if not 0 <= at < len(program):
            return
        name, register, offset = program[at]
        number = registers.get(register, 0)
        BITS.check(number.bit_length())
        if at in known and number != 1:
            registers[register] = 3 * number + 1 if number % 2 else number // 2
            registers[known[at]] += 1
        elif name in jumps:
            at += offset if jumps[name](number) else 1
        else:
            registers[register] = CHANGES[name](number)
            at += 1
