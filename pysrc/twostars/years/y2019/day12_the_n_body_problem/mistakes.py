from math import prod

from twostars.spec import mistake

from .gravity import after
from .solution import Scan, energies, part1, part2, periods


@mistake(part=1)
def totals_multiplied(scan: Scan, *, steps: int) -> int:
    """You get this if you multiply the system's two totals. Multiply for each moon, then add."""
    return prod(map(sum, zip(*energies(after(start, steps) for start in scan))))


@mistake(part=1)
def one_step_more(scan: Scan, *, steps: int) -> int:
    """You get this if the moons take one step too many."""
    return part1(scan, steps=steps + 1)


@mistake(part=2)
def periods_multiplied(scan: Scan) -> int:
    """You get this if you multiply the three cycles. They share factors, and so meet sooner."""
    return prod(periods(scan))


@mistake(part=2)
def stopped_at_rest(scan: Scan) -> int:
    """You get this if you wait only for the speeds to be zero. The places must be back too."""
    return part2(scan) // 2
