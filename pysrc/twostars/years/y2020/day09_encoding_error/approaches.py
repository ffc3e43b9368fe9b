"""Four ways to search the window, and three to find the run."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterator
from itertools import accumulate, combinations

from twostars.errors import Unsuited
from twostars.limits import Limit
from twostars.progress import share, tracked
from twostars.spec import Approach, Part

from . import solution
from .solution import Numbers

PAIRED = Limit(1_000, "This approach takes a preamble of at most {} numbers.")


def any_pair(window: Numbers | deque[int], number: int) -> bool:
    PAIRED.check(len(window))
    return any(a + b == number and a != b for a, b in combinations(window, 2))


def nested_loops(numbers: Numbers, preamble: int) -> Iterator[int]:
    for index in tracked(range(preamble, len(numbers))):
        if not any_pair(numbers[index - preamble : index], numbers[index]):
            yield index


def ring_buffer(numbers: Numbers, preamble: int) -> Iterator[int]:
    window: deque[int] = deque(maxlen=preamble)
    for index, number in enumerate(tracked(numbers)):
        if index >= preamble and not any_pair(window, number):
            yield index
        window.append(number)


def sorted_window(numbers: Numbers, preamble: int) -> Iterator[int]:
    for index in tracked(range(preamble, len(numbers))):
        window = sorted(numbers[index - preamble : index])
        wanted = (numbers[index] - low for low in window if 2 * low < numbers[index])
        if not any(window[bisect_left(window, high, hi=preamble - 1)] == high for high in wanted):
            yield index


def every_run(numbers: Numbers, target: int) -> Iterator[range]:
    for start in tracked(range(len(numbers))):
        for stop, total in enumerate(accumulate(numbers[start:]), start + 1):
            if total == target and stop - start >= 2:
                yield range(start, stop)


def sliding_run(numbers: Numbers, target: int) -> Iterator[range]:
    """Grow the run at its end, and shorten it at its start while it is too much."""
    if min(numbers) < 1:
        raise Unsuited("A sliding run needs every number to be positive.")
    start = total = 0
    for stop, number in enumerate(numbers, 1):
        total += number
        while total > target:
            total, start = total - numbers[start], start + 1
        if total == target and stop - start >= 2:
            yield range(start, stop)


def _parts(
    invalid: Callable[[Numbers, int], Iterator[int]],
    runs: Callable[[Numbers, int], Iterator[range]],
) -> tuple[Part, Part]:
    def part1(numbers: Numbers, *, preamble: int) -> int:
        return solution.first(invalid(numbers, preamble), numbers, preamble)

    def part2(numbers: Numbers, *, preamble: int) -> int:
        with share(0, 0.2):
            target = part1(numbers, preamble=preamble)
        with share(0.2, 1):
            return solution.weakness(numbers, runs(numbers, target))

    return part1, part2


APPROACHES = (
    Approach(
        "nested-loops",
        "Nested loops",
        "O(n × preamble²), then O(n²)",
        "Adds up every pair in the window, then every run in the list.",
        *_parts(nested_loops, every_run),
    ),
    Approach(
        "ring-buffer",
        "Ring buffer",
        "O(n × preamble²), then O(n)",
        "Tries every pair, but keeps only the window. Part 2 slides a run along the list.",
        *_parts(ring_buffer, sliding_run),
    ),
    Approach(
        "sorted-window",
        "Sorted window",
        "O(n × preamble log preamble), then O(n)",
        "Sorts each window and finds a value's partner by binary search. Part 2 slides a run.",
        *_parts(sorted_window, sliding_run),
    ),
)
