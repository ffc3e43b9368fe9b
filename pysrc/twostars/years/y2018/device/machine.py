"""Runs a program by the quickest means that is sure to be right.

Python takes the first instructions, leaps over known loops and holds numbers of any width. A run
that goes on is handed to a kernel, in bursts. Each state is compared with one saved earlier, and
saved ever less often, so a program that goes round in a circle is found out (Brent's method).
"""

from collections.abc import Iterator, Set
from contextlib import ExitStack
from typing import TYPE_CHECKING

from twostars.lazy import lazy
from twostars.limits import Limit
from twostars.progress import report
from twostars.years.y2018.device.loops import Leap, Loop, recognised
from twostars.years.y2018.device.programs import Program, Registers

if TYPE_CHECKING:
    from twostars.years.y2018.device.compiled import Compiled

WORK = Limit(1_000_000_000, "Outside the loops that are recognised, a run takes {} steps at most.")
UNAIDED = Limit(20_000_000_000, "An approach that takes no leap runs at most {} instructions.")
INTERPRETED = 100  # the steps of work for an instruction in Python; one in the kernel takes 1
_SHORT_BURST, _LONG_BURST = 200, 250_000  # instructions, in Python and in the kernel


class Machine(ExitStack):
    """`with Machine(program) as machine`: all of its runs share one limit on work.

    A caller that knows how many instructions are `expected` gets true progress, and a wider limit.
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
        total = sum(self.bursts(registers, stops))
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
        limit, spent = (UNAIDED, self._steps) if self._expected else (WORK, self._work)
        if spent > limit.most:
            raise limit.error()
        if self._expected or self._work // _LONG_BURST > (self._work - work) // _LONG_BURST:
            report(spent, self._expected or limit.most)

    def leap(self, registers: Registers, stops: Set[int]) -> Leap | None:
        """Over the loop that starts here, if there is one and it holds no stop."""
        loop = self.loops.get(registers[self.program.pointer])
        if loop and stops.isdisjoint(loop.addresses):
            return loop.leap(registers, loop.names)
        return None

    @lazy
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
            if address in self.loops and (leap := self.leap(registers, stops)):
                steps, effort = steps + leap.steps, effort + leap.effort
            else:
                step(registers)
                steps, effort = steps + 1, effort + 1
            if registers == saved:
                break
        return steps, effort * INTERPRETED
