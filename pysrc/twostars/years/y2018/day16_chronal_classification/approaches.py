"""The plain way is the best one. The oracle runs every operation on every sample."""

from twostars.spec import Approach
from twostars.years.y2018.device.instructions import OPERATIONS, execute

from . import solution
from .solution import Manual, Sample


def fitting(sample: Sample) -> frozenset[str]:
    before, (_, a, b, c), after = sample
    names = set()
    for name in OPERATIONS:
        if solution.can_run(name, a, b):
            execute(name, a, b, c, registers := list(before))
            if tuple(registers) == after:
                names.add(name)
    return frozenset(names)


def _part1(manual: Manual, *, min_operations: int) -> int:
    return len([sample for sample in manual.samples if len(fitting(sample)) >= min_operations])


def _part2(manual: Manual) -> int:
    return solution.result(manual, map(fitting, manual.samples))


ORACLE = Approach("run-each", "Run each operation", "O(samples + program)", "", _part1, _part2)

APPROACHES = ()
