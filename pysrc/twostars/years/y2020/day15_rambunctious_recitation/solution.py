"""Rambunctious Recitation: no shortcut is known, so the work is in waiting less for memory.

A table holds the turn at which each number was last said. Most large numbers are new, which a
bitset 32 times smaller can tell, so that the next turn need not wait for the table.
"""

from twostars.kernel import Memory
from twostars.progress import chunks
from twostars.text import Text

from .meta import STARTERS
from .recital import begin, recite


def parse(text: Text) -> list[int]:
    starters = text.integers(minimum=0, wrapped=True)
    STARTERS.check(len(starters))
    return starters


def part1(starters: list[int], *, turns: int) -> int:
    if turns <= len(starters):
        return starters[turns - 1]
    with Memory() as memory:
        last, seen, number = begin(memory, starters, turns)
        for low, high in chunks(turns, len(starters) + 1):
            number = recite(last, seen, number, low, high)
        return number


part2 = part1
