"""How much work a run is: bounded before it starts, and reckoned afresh as it goes."""

from collections import deque
from math import comb

from twostars.progress import report

from .meta import SPACE, WORK

OVERHEAD = 3_000  # the cubes that cost as much as handling a slice at all
WHOLE = 10**9


class Workload:
    """Many slices within reach stay empty, so progress counts those that are really handled."""

    def __init__(self, stride: int, height: int, extra: int, cycles: int):
        self._passes = extra + 1  # in each cycle
        self._cubes = [stride * (height + 2 * cycle) + OVERHEAD for cycle in range(cycles + 1)]
        self._sizes = [comb(extra + c, c) * cubes for c, cubes in enumerate(self._cubes)]
        SPACE.check(self._sizes[-1])
        WORK.check(sum(self._sizes) * self._passes)
        self._later = sum(self._sizes[2:])
        self._rates = deque([float(self._passes)], maxlen=3)  # lately, the work for each cube
        self._cycle = 1
        self._earlier = self._spent = self._reported = 0

    def handled(self, slices: int, passes: int) -> None:
        """Count the slices of a pass. A cycle's passes grow steadily, so their sum is a square."""
        self._spent += slices * self._cubes[self._cycle]
        this_cycle = self._spent * (self._passes / passes) ** 2
        total = self._earlier + this_cycle + self._later * min(self._rates)
        reckoned = int(WHOLE * (self._earlier + self._spent) / total)
        self._reported = max(self._reported + 1, reckoned)
        report(self._reported, WHOLE)
        if passes == self._passes:
            self._next_cycle()

    def _next_cycle(self) -> None:
        self._rates.append(self._spent / self._sizes[self._cycle])
        self._earlier, self._spent = self._earlier + self._spent, 0
        self._cycle += 1
        self._later -= sum(self._sizes[self._cycle : self._cycle + 1])
