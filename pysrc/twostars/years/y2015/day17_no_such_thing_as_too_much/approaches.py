from collections import Counter
from itertools import chain, combinations

from twostars.errors import NoAnswer
from twostars.progress import counted
from twostars.spec import Approach

from .meta import SUBSETS
from .solution import NO_WAY


def fitting(sizes: list[int], litres: int) -> Counter[int]:
    """How many choices of each number of containers hold the eggnog."""
    SUBSETS.check(len(sizes))
    choices = chain.from_iterable(combinations(sizes, n) for n in range(len(sizes) + 1))
    return Counter(len(c) for c in counted(choices, 2 ** len(sizes)) if sum(c) == litres)


def every(sizes: list[int], *, litres: int) -> int:
    return fitting(sizes, litres).total()


def with_fewest(sizes: list[int], *, litres: int) -> int:
    if counts := fitting(sizes, litres):
        return counts[min(counts)]
    raise NoAnswer(NO_WAY)


APPROACHES = (
    Approach(
        "every-choice",
        "Try every choice",
        "O(2ⁿ × n)",
        "Adds up each subset of the containers.",
        every,
        with_fewest,
    ),
)
