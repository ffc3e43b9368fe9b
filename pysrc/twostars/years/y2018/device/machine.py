"""Runs a program by the quickest means that is sure to be right.

Python takes the first instructions, leaps over known loops and holds numbers of any width. A run
that goes on is handed to a kernel, in bursts. Each state is compared with one saved earlier, and
saved ever less often, so a program that goes round in a circle is found out (Brent's method).
"""

from collections.abc import Iterator, Set
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from twostars.errors import TooLarge
from twostars.progress import report
from twostars.years.y2018.device.loops import Loop, recognised
from twostars.years.y2018.device.programs import Program, Registers

if TYPE_CHECKING:
    from twostars.years.y2018.device.compiled import Compiled

MOST_WORK = 1_000_000_000  # in compiled instructions
INTERPRETED = 100  # the work of one instruction in Python
_SHORT_BURST, _LONG_BURST = 200, 250_000  # instructions, in Python and in the kernel


class Machine(ExitStack):
    """`with Machine(program) as machine`: all of its runs share one limit on work.

    A caller that knows how many instructions are `expected` gets true progress, and no limit.
    """

    def __init__(
        self, program: Program, *, leaps: bool = True, compiled: bool = True, expected: int = 0
    ):
        super().__init__()
        self.program = program
        self.loops: dict[int, Loop] = recognised(program) if leaps else {}
        self._compiles, self._expected = compiled, expected
        self._steps = self._work = 0

    def run(self, registers: Registers, stops: Set[int] = frozenset()) -> int | None:
        """Run to a halt, or to an address in `stops`. How many instructions? None if endless."""
        total = 0
        for steps in self.bursts(registers, stops):
            total += steps
        return total if self._ended(registers, stops) else None

    def bursts(self, registers: Registers, stops: Set[int] = frozenset()) -> Iterator[int]:
        """Run, and yield the length of each burst. Ends early if the program is in a circle."""
        count, plodding = 0, False  # the last burst was in Python, and had no leap
        saved = list(registers)
        while not self._ended(registers, stops):
            count += 1
            if count.bit_count() == 1:
                saved = list(registers)
            if self._compiles and plodding:
                steps = work = self._kernel.run(registers, saved, stops, _LONG_BURST)
                plodding = False
            else:
                steps, work = self._interpret(registers, saved, stops)
                plodding = work == steps * INTERPRETED
            self.spend(steps, work)
            yield steps
            if steps and registers == saved:
                return

    def spend(self, steps: int, work: int) -> None:
        """Count instructions that were run, and the work that they took."""
        self._steps += steps
        self._work += work
        if self._expected:
            report(min(self._steps, self._expected), self._expected)
        elif self._work > MOST_WORK:
            raise TooLarge(
                f"The program was stopped after {self._steps:,} instructions. It had not ended, "
                "and it spends its time outside the loops that can be worked out at once."
            )
        elif self._work // _LONG_BURST > (self._work - work) // _LONG_BURST:
            report(self._work, MOST_WORK)

    @cached_property
    def _kernel(self) -> "Compiled":
        from twostars.kernel import Memory  # real inputs never come this far
        from twostars.years.y2018.device.compiled import Compiled

        return Compiled(self.enter_context(Memory()), self.program, self.loops.keys())

    def _ended(self, registers: Registers, stops: Set[int]) -> bool:
        return self.program.halted(registers) or registers[self.program.pointer] in stops

    def _interpret(
        self, registers: Registers, saved: Registers, stops: Set[int]
    ) -> tuple[int, int]:
        """One burst in Python: its instructions, and its work."""
        pointer, length, step = self.program.pointer, len(self.program.code), self.program.step
        steps = effort = 0
        while effort < _SHORT_BURST and 0 <= (address := registers[pointer]) < length:
            if address in stops:
                break
            loop = self.loops.get(address)
            if (
                loop
                and stops.isdisjoint(loop.addresses)
                and (leap := loop.leap(registers, loop.names))
            ):
                steps, effort = steps + leap.steps, effort + leap.effort
            else:
                step(registers)
                steps, effort = steps + 1, effort + 1
            if registers == saved:
                break
        return steps, effort * INTERPRETED
