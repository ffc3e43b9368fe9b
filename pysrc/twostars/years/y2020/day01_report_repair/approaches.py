"""Four ways to find the last entry of a group, once the others are chosen."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from math import comb

from twostars.errors import Unsuited
from twostars.progress import counted, tracked
from twostars.spec import Approach

from .solution import Entries, Group, product

Search = Callable[[Entries, int, int], Iterator[Group]]  # entries, how many to take, target
MOST_BITS = 100_000


def openings(entries: Entries, count: int) -> Iterator[tuple[Group, int]]:
    """Each choice of all the entries but one, with the index that follows it."""
    choices = combinations(range(len(entries)), count - 1)
    for indices in counted(choices, comb(len(entries), count - 1)):
        yield tuple(entries[index] for index in indices), indices[-1] + 1


def nested_loops(entries: Entries, count: int, target: int) -> Iterator[Group]:
    for chosen, start in openings(entries, count):
        subtotal = sum(chosen)
        for last in entries[start:]:
            if subtotal + last == target:
                yield *chosen, last


def binary_search(entries: Entries, count: int, target: int) -> Iterator[Group]:
    entries = sorted(entries)
    for chosen, start in openings(entries, count):
        last = target - sum(chosen)
        place = bisect_left(entries, last, start)
        if place < len(entries) and entries[place] == last:
            yield *chosen, last


def bitset(entries: Entries, count: int, target: int) -> Iterator[Group]:
    """A bit is set only once its entry is behind us, so that no entry is taken twice."""
    if min(entries) < 0:
        raise Unsuited("A bitset has no place for a negative entry.")
    if target > MOST_BITS:
        raise Unsuited(f"The bitset reaches a target of at most {MOST_BITS:,}.")
    seen = 0
    for index, entry in enumerate(tracked(entries)):
        if entry <= target:
            for later in combinations(entries[index + 1 :], count - 2):
                earlier = target - entry - sum(later)
                if earlier >= 0 and seen >> earlier & 1:
                    yield earlier, entry, *later
            seen |= 1 << entry


def solve(search: Search, count: int, entries: Entries, *, target: int) -> int:
    return product(search(entries, count, target), count, target)


APPROACHES = (
    Approach(
        "nested-loops",
        "Nested loops",
        "O(n²), then O(n³)",
        "Adds up every pair, or every three entries.",
        partial(solve, nested_loops, 2),
        partial(solve, nested_loops, 3),
    ),
    Approach(
        "binary-search",
        "Sort and binary search",
        "O(n log n), then O(n² log n)",
        "Sorts the entries, so that the innermost loop becomes a binary search.",
        partial(solve, binary_search, 2),
        partial(solve, binary_search, 3),
    ),
    Approach(
        "bitset",
        "Bitset",
        "O(n), then O(n²)",
        "Keeps a bit for each number up to the target, and tests the one that is missing.",
        partial(solve, bitset, 2),
        partial(solve, bitset, 3),
    ),
)
