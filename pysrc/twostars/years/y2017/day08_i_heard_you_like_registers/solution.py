"""I Heard You Like Registers: the instructions run once each, in order."""

from collections.abc import Callable, Iterator
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.text import Text

Registers = dict[str, int]
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": lt, "<=": le, "==": eq, "!=": ne, ">=": ge, ">": gt
}  # fmt: skip
_LINE = "{register:word} {verb:inc|dec} {amount} if {tested:word} {test:<|<=|==|!=|>=|>} {bound}"


class Instruction(NamedTuple):
    register: str
    verb: str
    amount: int
    tested: str
    test: str
    bound: int

    def __str__(self) -> str:
        return "{} {} {} if {} {} {}".format(*self)

    def applies(self, registers: Registers) -> bool:
        return COMPARISONS[self.test](registers[self.tested], self.bound)

    def execute(self, registers: Registers) -> None:
        if self.applies(registers):
            registers[self.register] += self.amount if self.verb == "inc" else -self.amount


def parse(text: Text) -> list[Instruction]:
    return text.each(_LINE, Instruction)


def part1(program: list[Instruction]) -> int:
    return max(last(run(program)).values())


def part2(program: list[Instruction]) -> int:
    written = (registers[step.register] for step, registers in zip(program, run(program)))
    return max(0, *written)


def at_start(program: list[Instruction]) -> Registers:
    return {name: 0 for step in program for name in (step.register, step.tested)}


def run(program: list[Instruction]) -> Iterator[Registers]:
    """The one dict of registers, after each instruction."""
    registers = at_start(program)
    for step in program:
        step.execute(registers)
        yield registers
