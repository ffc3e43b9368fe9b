"""Jumps in bursts, until they leave the list."""

from collections.abc import Callable

from twostars.kernel import I32, Memory, kernel
from twostars.progress import report

from .meta import JUMPS

NEVER = 2**31  # as a `ceiling`, the offset from which one shrinks when it is used
BURST = 500_000  # jumps

Burst = Callable[[int], tuple[int, int]]  # from a place: the place reached, and the jumps made
Jumper = Callable[[Memory, I32, int], Burst]


def jump_out(offsets: list[int], ceiling: int, jumper: Jumper) -> int:
    # An offset of -d is used about d times. Below a low ceiling, each costs d / 5 jumps back.
    backward = [-offset for offset in offsets if -len(offsets) < offset < 0]
    expected = sum(d * 3 // 2 if ceiling == NEVER else d * d // 5 for d in backward)
    with Memory() as memory:
        burst = jumper(memory, loaded(memory, offsets), ceiling)
        at = jumps = 0
        while 0 <= at < len(offsets):
            if jumps > JUMPS.most:
                raise JUMPS.error()
            at, made = burst(at)
            jumps += made
            report(jumps, max(expected, jumps + BURST))
        return jumps


def loaded(memory: Memory, offsets: list[int]) -> I32:
    """Any offset of a billion or more leaves the list at once, so it is cut to that."""
    return memory.array(I32, [max(-(10**9), min(offset, 10**9)) for offset in offsets])


def one_by_one(memory: Memory, offsets: I32, ceiling: int) -> Burst:
    return lambda at: jump(offsets, at, ceiling, BURST)


@kernel
def jump(offsets: I32, at: int, ceiling: int, most: int) -> tuple[int, int]:
    made = 0
    while made < most and 0 <= at < len(offsets):
        offset = offsets[at]
        offsets[at] = offset - 1 if offset >= ceiling else offset + 1
        at += offset
        made += 1
    return at, made
