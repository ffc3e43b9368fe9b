from twostars.spec import mistake

from .decoding import fitting
from .solution import Manual, part1


@mistake(part=1)
def more_than_three(manual: Manual, *, min_operations: int) -> int:
    """You get this if the samples that fit exactly three operations are left out."""
    return part1(manual, min_operations=min_operations + 1)


@mistake(part=1)
def exactly_three(manual: Manual, *, min_operations: int) -> int:
    """You get this if the samples that fit more than three operations are left out."""
    return sum(len(fitting(sample)) == min_operations for sample in manual.samples)
