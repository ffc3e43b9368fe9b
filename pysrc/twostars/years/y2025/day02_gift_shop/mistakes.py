from twostars.lib.intervals import Span
from twostars.spec import mistake

from .solution import part1, patterns


@mistake(part=1)
def last_id_left_out(ranges: list[Span]) -> int:
    """You get this if a range stops short of its last ID. Both ends belong to it."""
    return part1([Span(low, high - 1) for low, high in ranges])


@mistake(part=2)
def once_for_each_block(ranges: list[Span]) -> int:
    """You get this if an ID such as 777777 is added once for each block that makes it."""
    return sum(pattern.total for ids in ranges for pattern in patterns(ids))


@mistake(part=2)
def single_digits_count(ranges: list[Span]) -> int:
    """You get this if an ID of one digit counts as a repeat. A block must come at least twice."""
    singles = sum(digit for ids in ranges for digit in range(10) if digit in ids)
    return singles + sum(pattern.fresh for ids in ranges for pattern in patterns(ids))
