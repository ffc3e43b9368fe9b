"""Gift Shop: 474747 is 47 × 10101, so the invalid IDs of one pattern are an arithmetic series."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.intervals import Span, merged
from twostars.progress import tracked
from twostars.text import Text


class Pattern(NamedTuple):
    """The IDs in one range that are a block of some width, written some number of times."""

    width: int
    copies: int
    blocks: Span
    total: int  # of the IDs
    fresh: int  # of those of them whose block is not itself a repeat


def parse(text: Text) -> list[Span]:
    """An ID that lies in several ranges is still one ID, so the parts merge them."""
    items = text.items()
    ranges = items.each("{first:natural}-{last:natural}", Span)
    items.check(ranges, bool, "a range that ends at or after its start")
    return ranges


def part1(ranges: list[Span]) -> int:
    return sum(p.total for ids in tracked(merged(ranges)) for p in patterns(ids) if p.copies == 2)


def part2(ranges: list[Span]) -> int:
    return sum(pattern.fresh for ids in tracked(merged(ranges)) for pattern in patterns(ids))


def patterns(ids: Span) -> Iterator[Pattern]:
    for digits in range(len(str(ids.low)), len(str(ids.high)) + 1):
        fresh: dict[int, int] = {}
        for width in range(1, digits // 2 + 1):
            if digits % width:
                continue
            factor = (10**digits - 1) // (10**width - 1)
            in_range = Span((ids.low + factor - 1) // factor, ids.high // factor)
            blocks = in_range & Span(10 ** (width - 1), 10**width - 1)
            total = factor * (blocks.low + blocks.high) * blocks.size // 2
            fresh[width] = total - sum(fresh[shorter] for shorter in fresh if width % shorter == 0)
            if blocks:
                yield Pattern(width, digits // width, blocks, total, fresh[width])
