"""Runs a program until it ends, or waits for a value that has not been sent."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.limits import Limit
from twostars.progress import report
from twostars.years.y2017.tablet.loops import recognised
from twostars.years.y2017.tablet.programs import Program
from twostars.years.y2017.tablet.state import State

WORK = Limit(10_000_000, "Outside the loops that are recognised, a program runs {} steps at most.")
BITS = Limit(4_096, "A register holds at most {} bits.")
BURST = 1_000  # steps between reports


class Machine(State):
    def __init__(self, program: Program, **preset: int):
        operands = [operand for _, x, y in program for operand in (x, y)]
        super().__init__({o: o if isinstance(o, int) else 0 for o in operands})
        self.registers.update(preset.items())
        self.program, self.loops = program, recognised(program)
        self._work = 0

    @property
    def ended(self) -> bool:
        return not 0 <= self.at < len(self.program)

    @property
    def stopped(self) -> bool:
        return self.ended or (self.program[self.at].name == "rcv" and not self.inbox)

    def steps(self) -> Iterator[int]:
        """Run until stopped, and after each instruction or leap yield the line where it began."""
        while not self.stopped:
            at = self.at
            loop = self.loops.get(at)
            self.spend((loop and loop.leap(self, loop.names)) or self._step())
            yield at

    def run(self) -> None:
        for _ in self.steps():
            pass

    def spend(self, work: int) -> None:
        self._work += work
        if self._work % BURST < work:
            if self._work > WORK.most:
                raise WORK.error()
            report(self._work, WORK.most)

    def _step(self) -> int:
        name, x, y = self.program[self.at]
        registers, offset = self.registers, 1
        value, other = registers[x], registers[y]
        if name == "set":
            registers[x] = other
        elif name == "add":
            registers[x] = value + other
        elif name == "sub":
            registers[x] = value - other
        elif name == "mul":
            registers[x] = value * other
            self.products += 1
        elif name == "mod":
            if not other:
                raise NoAnswer(f"Instruction {self.at + 1:,}, “mod {x} {y}”, divides by 0.")
            registers[x] = value % other
        elif name == "snd":
            self.outbox.append(value)
            self.sent += 1
        elif name == "rcv":
            registers[x] = self.inbox.popleft()
        elif value > 0 if name == "jgz" else value:
            if not other:
                raise NoAnswer(f"Instruction {self.at + 1:,} jumps to itself for ever.")
            offset = other
        if registers[x].bit_length() > BITS.most:
            raise BITS.error()
        self.at += offset
        return 1
