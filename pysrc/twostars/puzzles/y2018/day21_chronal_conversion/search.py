"""Runs a program for every starting value of register 0 at once.

Values that no comparison has told apart take the same way through the program, so they travel as
one crowd, for which the lowest stands. A comparison splits a crowd. A crowd that comes back to an
earlier state never halts.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.lib.device.instructions import OPERATIONS, reads
from twostars.lib.device.machine import INTERPRETED, Machine
from twostars.lib.device.programs import Program, Registers

_COMPARISON = 25 * INTERPRETED  # the work of one
_NEVER = "The program never halts, whatever register 0 starts at."


class Halt(NamedTuple):
    steps: int
    value: int


class Crowd:
    """The starting values from `low` to `high`, but for those that have `left`."""

    def __init__(self, registers: Registers, low: int, high: float, left: set[int]):
        self.registers, self.low, self.high, self.left = list(registers), low, high, left
        self.seen: set[tuple[int, ...]] = set()

    def settle(self) -> bool:
        """Put the lowest value in register 0, if there is any."""
        while self.low in self.left:
            self.low += 1
        self.registers[0] = self.low
        return self.low <= self.high

    def split(self, name: str, a: int, b: int) -> list["Crowd"]:
        """Crowds that each agree on the result of a comparison."""
        _, _, a_is_register, b_is_register = OPERATIONS[name]
        on_left = a_is_register and a == 0
        operand, is_register = (b, b_is_register) if on_left else (a, a_is_register)
        other, parted = self.registers[operand] if is_register else operand, []
        if is_register and operand == 0:
            return [self]
        if name.startswith("eq"):
            if self.low <= other <= self.high and other not in self.left:
                self.left.add(other)
                parted = [Crowd(self.registers, other, other, set())]
        elif self.low < (edge := other + on_left) <= self.high:
            parted = [Crowd(self.registers, self.low, edge - 1, {v for v in self.left if v < edge})]
            self.low = edge
        return [crowd for crowd in (self, *parted) if crowd.settle()]


def soonest(machine: Machine) -> Halt:
    with machine:
        if first := next(halts(machine), None):
            return first
    raise NoAnswer(_NEVER)


def latest(machine: Machine) -> Halt:
    with machine:
        if last := max(halts(machine), key=lambda halt: halt.steps, default=None):
            return last
    raise NoAnswer(_NEVER)


def uses_of_register_0(program: Program) -> frozenset[int]:
    """The addresses of the instructions that read it or write it."""
    code = enumerate(program.code)
    return frozenset(at for at, (name, a, b, c) in code if 0 in (*reads(name, a, b), c))


def halts(machine: Machine) -> Iterator[Halt]:
    """The lowest value of each crowd that halts: the soonest first, and then the lowest."""
    program, uses = machine.program, uses_of_register_0(machine.program)
    queue: list[tuple[int, int, Crowd]] = []

    def advance(crowd: Crowd, steps: int) -> None:
        more = machine.run(crowd.registers, uses if crowd.low < crowd.high else frozenset())
        if more is not None:
            heappush(queue, (steps + more, crowd.low, crowd))

    advance(Crowd(program.start(0), 0, inf if program.pointer else 0, set()), 0)
    while queue:
        steps, low, crowd = heappop(queue)
        if program.halted(crowd.registers):
            yield Halt(steps, low)
        elif (state := tuple(crowd.registers[1:])) not in crowd.seen:
            crowd.seen.add(state)
            machine.spend(1, _COMPARISON)
            for part in _past_use(machine, crowd):
                advance(part, steps + 1)


def _past_use(machine: Machine, crowd: Crowd) -> list[Crowd]:
    """What becomes of a crowd at an instruction that uses register 0."""
    address = crowd.registers[machine.program.pointer]
    name, a, b, c = machine.program.code[address]
    parts = [crowd]
    if 0 in reads(name, a, b):
        if not name.startswith(("eq", "gt")):
            raise TooLarge(
                f"Instruction {address} computes with the starting value of register 0, so there "
                "are endlessly many runs to try. Only programs that compare it can be searched."
            )
        if name.startswith("gt"):
            machine.spend(0, 10 * len(crowd.left))
        parts = crowd.split(name, a, b)
    for part in parts:
        machine.program.step(part.registers)
        if c == 0:  # the starting value is gone, and the lowest speaks for all
            part.high = part.low
    return parts
