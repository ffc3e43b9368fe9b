"""Infinite Elves and Infinite Houses: a house's elves are its divisors, which a sieve adds up."""

from collections.abc import Iterable, Iterator

from twostars.kernel import U32, Memory
from twostars.progress import report
from twostars.text import Text, lone_number

from .meta import NEED
from .sieve import deliver, scan

BLOCK = 2**15  # houses
TIRELESS = 2**40  # visits that no elf gets to


def parse(text: Text) -> int:
    target = int(lone_number.digits(text, "the number of presents"))
    text.check([target], bool, "at least one present")
    return target


def part1(target: int, *, presents: int) -> int:
    return part2(target, presents=presents, visits=TIRELESS)


def part2(target: int, *, presents: int, visits: int) -> int:
    need = needed(target, presents)
    [(house, _)] = first_houses([need], need, visits)
    return house


def needed(target: int, presents: int) -> int:
    """What the numbers of a house's elves must add up to. The house of that number has enough."""
    need = -(-target // presents)
    NEED.check(need)
    return need


def first_houses(needs: Iterable[int], most: int, visits: int) -> Iterator[tuple[int, int]]:
    """For each of some needs that rise to `most`, the first house to meet it, and its sum."""
    with Memory() as memory:
        sums, low = memory.zeros(U32, min(BLOCK, most)), 1
        deliver(sums, low, visits)
        for need in needs:
            index, highest = scan(sums, need)
            while highest < need:
                report(highest, most)
                low += len(sums)
                deliver(sums, low, visits)
                index, highest = scan(sums, need)
            yield low + index, highest
