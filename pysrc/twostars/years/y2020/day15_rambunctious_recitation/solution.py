"""Rambunctious Recitation: no shortcut is known, so the work is in waiting less for memory.

A table holds the turn at which each number was last said. Most large numbers are new, which a
bitset 32 times smaller can tell, so that the next turn need not wait for the table.
Assumes only the rules.
"""

from twostars.errors import TooLarge
from twostars.kernel import U32, Memory, kernel
from twostars.progress import chunks
from twostars.text import Text

MOST_STARTERS = 10_000
SMALL = 2**16  # numbers below this have nearly all been said, so the bitset is no help


def parse(text: Text) -> list[int]:
    starters = text.integers(minimum=0, wrapped=True)
    if len(starters) > MOST_STARTERS:
        raise TooLarge(f"There are more than {MOST_STARTERS:,} starting numbers.")
    return starters


def part1(starters: list[int], *, turns: int = 2020) -> int:
    return spoken(starters, turns)


def part2(starters: list[int], *, turns: int = 30_000_000) -> int:
    return spoken(starters, turns)


def spoken(starters: list[int], turns: int) -> int:
    if turns <= len(starters):
        return starters[turns - 1]
    with Memory() as memory:
        last, seen, number = begin(memory, starters, turns)
        for low, high in chunks(turns, len(starters) + 1):
            number = recite(last, seen, number, low, high)
        return number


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
