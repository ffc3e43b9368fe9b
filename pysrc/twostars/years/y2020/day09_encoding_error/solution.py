"""Encoding Error: both parts look up what is missing from a sum, instead of searching for it.

The window is a table of counts that slides along. A run's sum is the difference of two running
totals, which holds for zeros and negative numbers too, and for a run after the invalid number.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import share, tracked
from twostars.text import Text
from twostars.words import plural

Numbers = list[int]
MOST_IN_RUNS = 5_000_000


def parse(text: Text) -> Numbers:
    return text.integers()


def part1(numbers: Numbers, *, preamble: int = 25) -> int:
    return first(invalid(numbers, preamble), numbers, preamble)


def part2(numbers: Numbers, *, preamble: int = 25) -> int:
    with share(0, 0.9):
        target = part1(numbers, preamble=preamble)
    return weakness(numbers, runs(numbers, target), target)


def invalid(numbers: Numbers, preamble: int) -> Iterator[int]:
    """The index of each number that no two different values in the window before it add up to."""
    window = dict(Counter(numbers[:preamble]))
    for index in tracked(range(preamble, len(numbers))):
        number, oldest = numbers[index], numbers[index - preamble]
        for value in window:
            if number - value in window and value + value != number:
                break
        else:
            yield index
        window[number] = window.get(number, 0) + 1
        window[oldest] -= 1
        if not window[oldest]:
            del window[oldest]


def runs(numbers: Numbers, target: int) -> Iterator[range]:
    """Each run of two or more numbers that adds up to the target."""
    totals = [0, *accumulate(numbers)]
    starts: dict[int, list[int]] = {}
    for start, (before, after) in enumerate(zip(totals, totals[2:])):
        starts.setdefault(before, []).append(start)
        if after - target in starts:
            yield from (range(low, start + 2) for low in starts[after - target])


def first(indices: Iterable[int], numbers: Numbers, preamble: int) -> int:
    if len(numbers) <= preamble:
        raise NoAnswer(
            f"The input has {plural(len(numbers), 'number')}, and none follows a preamble of "
            f"{preamble:,}. A short example needs a lower value for the parameter preamble."
        )
    for index in indices:
        return numbers[index]
    raise NoAnswer(f"Every number is the sum of two of the {preamble:,} before it.")


def weakness(numbers: Numbers, found: Iterable[range], target: int) -> int:
    """The least plus the greatest number of a run, on which all the runs must agree."""
    sums: dict[int, range] = {}
    read = 0
    for run in found:
        if (read := read + len(run)) > MOST_IN_RUNS:
            raise TooLarge(f"The runs that make {target} hold more than {MOST_IN_RUNS:,} numbers.")
        values = numbers[run.start : run.stop]
        sums[min(values) + max(values)] = run
        if len(sums) > 1:
            both = " and ".join(f"{r.start + 1} to {r.stop}" for r in sums.values())
            raise NoAnswer(
                f"The numbers in places {both} both make {target}, with different answers."
            )
    if not sums:
        raise NoAnswer(f"No run of two or more numbers adds up to {target}.")
    return min(sums)
