"""Names for what solvers do again and again."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, islice
from typing import TypeVar

from twostars.errors import NoAnswer

T = TypeVar("T")


def last(items: Iterable[T]) -> T:
    """Run through the items, of which there is at least one."""
    return deque(items, maxlen=1)[0]


def the(items: Iterable[T], none: str, several: str) -> T:
    """The only item. With none or several the puzzle has no answer, for the reason given."""
    found = list(islice(items, 2))
    if len(found) != 1:
        raise NoAnswer(several if found else none)
    return found[0]


def agreed(answers: Iterable[T], none: str, several: str) -> T:
    """As `the`, where the one answer may come any number of times."""
    return the((answer for answer, _ in groupby(answers)), none, several)


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Slices of a size; the last may be shorter."""
    return [items[start : start + size] for start in range(0, len(items), size)]


def least(low: int, high: int, holds: Callable[[int], bool]) -> int:
    """By bisection, the number from which on something holds; `high` if it holds for none below."""
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle + 1, high)
    return low


def sign(number: int) -> int:
    return (number > 0) - (number < 0)
