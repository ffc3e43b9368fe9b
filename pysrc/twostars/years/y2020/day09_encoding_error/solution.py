"""Encoding Error: both parts look up what is missing from a sum, instead of searching for it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate

from twostars.errors import NoAnswer
from twostars.lib.idioms import the
from twostars.progress import share, tracked
from twostars.text import Text
from twostars.words import plural

from .meta import IN_RUNS

Numbers = list[int]


def parse(text: Text) -> Numbers:
    return text.integers()


def part1(numbers: Numbers, *, preamble: int) -> int:
    return first(invalid(numbers, preamble), numbers, preamble)


def part2(numbers: Numbers, *, preamble: int) -> int:
    with share(0, 0.9):
        target = part1(numbers, preamble=preamble)
    return weakness(numbers, runs(numbers, target))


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
    """Each run of two or more numbers that adds up to the target, by running totals."""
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


def weakness(numbers: Numbers, found: Iterable[range]) -> int:
    """The least plus the greatest number of a run, on which all the runs must agree."""
    places: dict[int, str] = {}
    read = 0
    for run in found:
        read += len(run)
        if read > IN_RUNS.most:
            raise IN_RUNS.error()
        values = numbers[run.start : run.stop]
        places[min(values) + max(values)] = f"{run.start + 1} to {run.stop}"
        if len(places) > 1:
            break
    both = " and ".join(places.values())
    several = f"The numbers in places {both} make the invalid number, with different answers."
    return the(places, "No run of two or more numbers adds up to the invalid number.", several)
