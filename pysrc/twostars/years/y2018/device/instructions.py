"""The sixteen operations. Each reads inputs A and B, and writes register C."""

from collections.abc import Callable
from operator import add, and_, eq, gt, mul, or_
from typing import NamedTuple

from twostars.limits import Limit

BITS = Limit(4_096, "The program makes numbers of at most {} bits.")


class Operation(NamedTuple):
    function: Callable[[int, int], int]
    written: str  # as a formula of A and B
    a_is_register: bool
    b_is_register: bool


class Instruction(NamedTuple):
    name: str
    a: int
    b: int
    c: int

    def __str__(self) -> str:
        return " ".join(map(str, self))


def _first(a: int, _: int) -> int:
    return a


OPERATIONS = {
    "addr": Operation(add, "{} + {}", True, True),
    "addi": Operation(add, "{} + {}", True, False),
    "mulr": Operation(mul, "{} × {}", True, True),
    "muli": Operation(mul, "{} × {}", True, False),
    "banr": Operation(and_, "{} & {}", True, True),
    "bani": Operation(and_, "{} & {}", True, False),
    "borr": Operation(or_, "{} | {}", True, True),
    "bori": Operation(or_, "{} | {}", True, False),
    "setr": Operation(_first, "{}", True, False),
    "seti": Operation(_first, "{}", False, False),
    "gtir": Operation(gt, "{} > {}", False, True),
    "gtri": Operation(gt, "{} > {}", True, False),
    "gtrr": Operation(gt, "{} > {}", True, True),
    "eqir": Operation(eq, "{} == {}", False, True),
    "eqri": Operation(eq, "{} == {}", True, False),
    "eqrr": Operation(eq, "{} == {}", True, True),
}


def reads(name: str, a: int, b: int) -> list[int]:
    """The registers that an operation reads, given these inputs."""
    _, _, a_is_register, b_is_register = OPERATIONS[name]
    return [a] * a_is_register + [b] * b_is_register


def execute(name: str, a: int, b: int, c: int, registers: list[int]) -> None:
    function, _, a_is_register, b_is_register = OPERATIONS[name]
    value = function(registers[a] if a_is_register else a, registers[b] if b_is_register else b)
    if value.bit_length() > BITS.most:
        raise BITS.error()
    registers[c] = int(value)


def formula(instruction: Instruction) -> str:
    """What the instruction does, such as "r3 = r1 + 7"."""
    name, a, b, c = instruction
    _, written, a_is_register, b_is_register = OPERATIONS[name]
    return f"r{c} = " + written.format("r" * a_is_register + str(a), "r" * b_is_register + str(b))
