"""Rambunctious Recitation: no shortcut is known, so the work is in waiting less for memory.

A table holds the turn at which each number was last said. Most large numbers are new, which a
bitset 32 times smaller can tell; their entries are then written in batches, so that the cache
misses overlap. Assumes only the rules.
"""

from twostars.errors import TooLarge
from twostars.kernel import U32, Memory, kernel
from twostars.progress import chunks
from twostars.text import Text

MOST_STARTERS = 10_000
SMALL = 2**18  # numbers below this have nearly all been said, so the bitset is no help
BATCH = 2_048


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
        last, seen, waiting, number = begin(memory, starters, turns)
        for low, high in chunks(turns, len(starters) + 1):
            number = recite(last, seen, waiting, number, low, high)
        return number


def begin(memory: Memory, starters: list[int], turns: int) -> tuple[U32, U32, U32, int]:
    """The tables after the starting numbers, and the number that comes next."""
    last, seen = memory.zeros(U32, turns), memory.zeros(U32, turns // 32 + 1)
    for turn, starter in enumerate(starters, 1):
        if starter < turns:  # no gap is that long, so a larger one never comes again
            last[starter] = turn
            seen[starter // 32] |= 1 << starter % 32
    *earlier, latest = starters
    gap = earlier[::-1].index(latest) + 1 if latest in earlier else 0
    return last, seen, memory.zeros(U32, 2 * BATCH), gap


@kernel
def recite(last: U32, seen: U32, waiting: U32, number: int, low: int, high: int) -> int:
    """Given the number said at turn `low`, the one said at turn `high`."""
    count = 0
    for turn in range(low, high):
        if number < SMALL:
            before, last[number] = last[number], turn
            number = turn - before if before else 0
        elif seen[number // 32] >> number % 32 & 1:
            if not last[number]:
                count = write(last, waiting, count)
            last[number], number = turn, turn - last[number]
        else:
            seen[number // 32] |= 1 << number % 32
            waiting[count], waiting[count + 1] = number, turn
            number, count = 0, count + 2
            if count == len(waiting):
                count = write(last, waiting, count)
    write(last, waiting, count)
    return number


@kernel
def write(last: U32, waiting: U32, count: int) -> int:
    """Enter the new numbers that are waiting, each with its turn. None is left."""
    for index in range(0, count, 2):
        last[waiting[index]] = waiting[index + 1]
    return 0
