from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.intervals import Span
from twostars.spec import mistake

from .solution import part1, part2


def _gaps_after_each(blocked: list[Span], highest: int) -> Iterator[Span]:
    end = -1
    for low, high in [*sorted(blocked), Span(highest + 1, highest + 1)]:
        if low > end + 1:
            yield Span(end + 1, low - 1)
        end = high


@mistake(part=1)
def upper_end_allowed(blocked: list[Span], *, highest: int) -> int:
    """You get this if a range stops short of its upper end. Both ends are blocked."""
    return part1([Span(low, high - 1) for low, high in blocked], highest=highest)


@mistake(part=1)
def gap_after_an_inner_range(blocked: list[Span], *, highest: int) -> int:
    """You get this if you compare only neighbouring ranges. An earlier one may reach further."""
    for gap in _gaps_after_each(blocked, highest):
        return gap.low
    raise NoAnswer("Every address is blocked.")


@mistake(part=2)
def inner_range_cuts_the_outer(blocked: list[Span], *, highest: int) -> int:
    """You get this if a range that lies wholly inside another moves their end back to its own."""
    return sum(gap.size for gap in _gaps_after_each(blocked, highest))


@mistake(part=2)
def upper_ends_counted(blocked: list[Span], *, highest: int) -> int:
    """You get this if the address on which a range ends counts as allowed."""
    return part2([Span(low, high - 1) for low, high in blocked], highest=highest)
