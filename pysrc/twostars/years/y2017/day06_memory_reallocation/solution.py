"""Memory Reallocation: the loop is found by Brent's method, which remembers just one state."""

from twostars.kernel import I64, Memory
from twostars.progress import chunks, share
from twostars.text import Text

from .banks import advance, await_marker, await_meeting
from .meta import BANKS, BLOCKS, CYCLES


def parse(text: Text) -> list[int]:
    banks = text.integers(minimum=0)
    BANKS.check(len(banks))
    BLOCKS.check(sum(banks))
    return banks


def part1(banks: list[int]) -> int:
    """Two copies, a loop's length apart, first agree where the loop begins."""
    with share(0, 0.6):
        period = part2(banks)
    with Memory() as memory, share(0.6, 1):
        behind, ahead = memory.array(I64, banks), memory.array(I64, banks)
        for low, high in chunks(period):
            advance(ahead, high - low)
        for low, high in chunks(CYCLES.most):
            if (start := await_meeting(behind, ahead, low, high)) < high:
                return start + period
    raise CYCLES.error()


def part2(banks: list[int]) -> int:
    with Memory() as memory:
        current, marker = memory.array(I64, banks), memory.array(I64, banks)
        for low, high in chunks(CYCLES.most):
            if period := await_marker(current, marker, low, high):
                return period
    raise CYCLES.error()
