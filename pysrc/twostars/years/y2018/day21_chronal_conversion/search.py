"""Runs a program for every starting value of register 0 at once.

Values that no comparison has told apart take the same way through the program, so they travel as
one crowd, for which the lowest stands. Sums and multiples of the starting value rise evenly across
a crowd, so they keep it together. A comparison splits it, and any other use breaks it up fully.
A crowd that comes back to an earlier state never halts.
"""

from collections.abc import Iterator, Set
from heapq import heappop, heappush
from itertools import compress
from math import inf
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.years.y2018.device.instructions import BITS, OPERATIONS, reads
from twostars.years.y2018.device.machine import INTERPRETED, Machine
from twostars.years.y2018.device.programs import REGISTERS, Program, Registers

from .meta import APART

_COMPARISON = 25 * INTERPRETED  # the work of one
NEVER = "The program never halts, whatever register 0 starts at."


class Halt(NamedTuple):
    steps: int
    value: int


class Crowd:
    """The starting values from `low` to `high`, but for those that have `left`.

    The registers are those of `low`. Each value above it adds a register's slope to that register.
    """

    def __init__(self, registers: Registers, slopes: list[int], low: int, high: float):
        self.registers, self.slopes, self.low, self.high = list(registers), list(slopes), low, high
        self.left: set[int] = set()
        self.seen: set[tuple[int, ...]] = set()
        self.running: Iterator[int] | None = None

    def part(self, low: int, high: int) -> "Crowd":
        part = Crowd(self.registers, self.slopes, self.low, high)
        if low < high:
            part.left = {value for value in self.left if low <= value <= high}
        part.start_at(low)
        return part

    def start_at(self, low: int) -> None:
        while low in self.left:
            low += 1
        self.registers[:] = [n + s * (low - self.low) for n, s in zip(self.registers, self.slopes)]
        self.low = low

    def state(self) -> tuple[int, ...]:
        """What the registers hold, whichever value is the lowest."""
        return *(n - s * self.low for n, s in zip(self.registers, self.slopes)), *self.slopes

    def operand(self, number: int, is_register: bool) -> tuple[int, int]:
        """Its value and its slope."""
        return (self.registers[number], self.slopes[number]) if is_register else (number, 0)

    def split(self, equality: bool, gap: int, slope: int) -> list["Crowd"]:
        """Crowds that each agree on whether a gap with some slope is zero, or else positive."""
        parted = []
        if slope and equality:
            value = self.low - gap // slope
            if gap % slope == 0 and self.low <= value <= self.high and value not in self.left:
                parted = [self.part(value, value)]
                self.left.add(value)
                self.start_at(self.low)
        elif slope:
            edge = self.low + 1 + (-gap // slope if slope > 0 else (gap - 1) // -slope)
            if self.low < edge <= self.high:
                parted = [self.part(self.low, edge - 1)]
                self.start_at(edge)
        return [crowd for crowd in (self, *parted) if crowd.low <= crowd.high]


def soonest(machine: Machine) -> Halt:
    with machine:
        if first := next(halts(machine), None):
            return first
    raise NoAnswer(NEVER)


def latest(machine: Machine) -> Halt:
    with machine:
        if last := max(halts(machine), key=lambda halt: halt.steps, default=None):
            return last
    raise NoAnswer(NEVER)


def uses(program: Program, registers: Set[int]) -> frozenset[int]:
    """The addresses of the instructions that read or write any of some registers."""
    return frozenset(
        address
        for address, (name, a, b, c) in enumerate(program.code)
        if not registers.isdisjoint((*reads(name, a, b), c))
    )


def halts(machine: Machine) -> Iterator[Halt]:
    """The lowest value of each crowd that halts: the soonest first, and then the lowest.

    The crowd that is furthest behind runs next, so one that never ends holds up no other.
    """
    program = machine.program
    known: dict[frozenset[int], frozenset[int]] = {}
    slopes = [1] + [0] * (REGISTERS - 1)
    queue = [(0, 0, Crowd(program.start(0), slopes, 0, inf if program.pointer else 0))]
    while queue:
        steps, low, crowd = heappop(queue)
        varied = frozenset(compress(range(REGISTERS), crowd.slopes if low < crowd.high else ()))
        if varied not in known:
            known[varied] = uses(program, varied)
        if program.halted(crowd.registers):
            yield Halt(steps, low)
        elif crowd.registers[program.pointer] not in known[varied]:
            crowd.running = crowd.running or machine.bursts(crowd.registers, known[varied])
            if (more := next(crowd.running, None)) is not None:
                heappush(queue, (steps + more, low, crowd))
        elif (state := crowd.state()) not in crowd.seen:
            crowd.seen.add(state)
            crowd.running = None
            machine.spend(1, _COMPARISON)
            for part in _past_use(machine, crowd):
                program.step(part.registers)
                heappush(queue, (steps + 1, part.low, part))


def _past_use(machine: Machine, crowd: Crowd) -> list[Crowd]:
    """The crowds that can take the next instruction together, with the slopes that it leaves."""
    address = crowd.registers[machine.program.pointer]
    name, a, b, c = machine.program.code[address]
    _, _, a_is_register, b_is_register = OPERATIONS[name]
    (x, dx), (y, dy) = crowd.operand(a, a_is_register), crowd.operand(b, b_is_register)
    parts, kind = [crowd], name[:2]
    slope: int | None = 0  # None if the result does not rise evenly with the starting value
    if kind in ("eq", "gt"):
        machine.spend(0, 10 * len(crowd.left) * (kind == "gt"))
        parts = crowd.split(kind == "eq", x - y, dx - dy)
    elif kind in ("ad", "se"):
        slope = dx + dy
    elif kind == "mu":
        slope = None if dx and dy else x * dy + y * dx
    elif dx or dy:
        slope = None
    if slope is None or slope.bit_length() > BITS.most or (slope and c == machine.program.pointer):
        return _one_by_one(machine, crowd, address)
    for part in parts:
        part.slopes[c] = slope
    return parts


def _one_by_one(machine: Machine, crowd: Crowd, address: int) -> list[Crowd]:
    if crowd.high >= crowd.low + APART.most:
        raise TooLarge(f"Instruction {address} computes with any value of register 0. {APART}")
    values = range(crowd.low, int(crowd.high) + 1)
    machine.spend(0, len(values) * _COMPARISON)
    return [crowd.part(value, value) for value in values if value not in crowd.left]
