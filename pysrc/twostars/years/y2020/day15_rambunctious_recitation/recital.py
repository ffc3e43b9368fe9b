"""The game's tables, and its inner loop."""

from twostars.kernel import U32, Memory, kernel

SMALL = 2**16  # numbers below this have nearly all been said, so the bitset is no help


def begin(memory: Memory, starters: list[int], turns: int) -> tuple[U32, U32, int]:
    """The tables after the starting numbers, and the number that comes next."""
    last, seen = memory.zeros(U32, turns), memory.zeros(U32, turns // 32 + 1)
    for turn, starter in enumerate(starters, 1):
        if starter < turns:  # no gap is that long, so a larger one never comes again
            last[starter] = turn
            seen[starter // 32] |= 1 << starter % 32
    *earlier, latest = starters
    gap = earlier[::-1].index(latest) + 1 if latest in earlier else 0
    return last, seen, gap


@kernel
def recite(last: U32, seen: U32, number: int, low: int, high: int) -> int:
    """Given the number said at turn `low`, the one said at turn `high`."""
    for turn in range(low, high):
        if number < SMALL:
            before, last[number] = last[number], turn
            number = turn - before if before else 0
        elif seen[number // 32] >> number % 32 & 1:
            before, last[number] = last[number], turn
            number = turn - before
        else:
            seen[number // 32] |= 1 << number % 32
            last[number], number = turn, 0
    return number
