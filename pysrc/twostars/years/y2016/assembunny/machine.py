"""The machine. It runs a loop that it recognises as one step."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import count

from twostars.progress import counted, report

from .language import REGISTERS, Program, value
from .looks import BITS, STEPS, UNAIDED
from .loops import Endless, Loop, recognised

_REPORTED = 250  # steps between two reports of progress


class Machine:
    def __init__(self, program: Program, **registers: int):
        self.program = program
        self.registers = dict.fromkeys(REGISTERS, 0) | registers
        self.at = 0
        self.done = 0  # instructions, with those of recognised loops
        self.outputs: list[int] = []
        self._loop_at = _finder(program)

    def execute(self) -> None:
        """One instruction. One that a toggle has made senseless does nothing."""
        name, x, y = self.program[self.at]
        registers, offset = self.registers, 1
        if name == "jnz":
            if value(x, registers) and y is not None:
                offset = value(y, registers)
        elif name == "cpy":
            if isinstance(y, str):
                registers[y] = value(x, registers)
        elif name == "out":
            self.outputs.append(value(x, registers))
        elif name == "tgl":
            self._toggle(self.at + value(x, registers))
        elif isinstance(x, str):
            registers[x] += 1 if name == "inc" else -1
        self.at += offset
        self.done += 1

    def steps(self, budget: Iterable[int] | None = None) -> Iterator[Loop | None]:
        """Runs to the end, and gives for each step the loop that it was, if any.

        Raises Endless once the state is what it was at the last power of two of steps.
        """
        earlier, given = None, 0
        for step, _ in enumerate(budget or new_budget()):
            if not 0 <= self.at < len(self.program):
                return
            if (self.at, self.registers, self.program) == earlier:
                endless = Endless(
                    f"The program never ends: it circles at instruction {self.at + 1}."
                )
                endless.period = len(self.outputs) - given
                raise endless
            if step.bit_count() <= 1:
                earlier, given = (self.at, dict(self.registers), self.program), len(self.outputs)
            loop = self._loop_at(self.at)
            if loop and (instructions := loop.leap(self.registers)):
                BITS.check(max(map(int.bit_length, self.registers.values())))
                self.at += loop.length
                self.done += instructions
                yield loop
            else:
                self.execute()
                yield None

    def _toggle(self, target: int) -> None:
        if 0 <= target < len(old := self.program):
            self.program = (*old[:target], old[target].toggled(), *old[target + 1 :])
            self._loop_at = _finder(self.program)


def new_budget() -> Iterator[int]:
    """The steps of one part, which its machines may share."""
    for done in range(0, STEPS.most, _REPORTED):
        report(done, STEPS.most)
        yield from range(_REPORTED)
    raise STEPS.error()


def finished(program: Program, **registers: int) -> Machine:
    machine = Machine(program, **registers)
    for _ in machine.steps():
        pass
    return machine


def finished_unaided(program: Program, **registers: int) -> Machine:
    """One instruction at a time. A quick run first gives the progress bar its length."""
    total = finished(program, **registers).done
    UNAIDED.check(total)
    machine = Machine(program, **registers)
    for _ in counted(count(), total):
        machine.execute()
    return machine


@lru_cache(maxsize=16)
def _finder(program: Program) -> Callable[[int], Loop | None]:
    return cache(partial(recognised, program))
