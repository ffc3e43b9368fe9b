from collections.abc import Iterator
from functools import partial

from twostars.progress import counted
from twostars.spec import Approach

from .judging import FACTOR_A, FACTOR_B, LOW_BITS, MODULUS, MULTIPLE_A, MULTIPLE_B
from .solution import Values


def offered(value: int, factor: int, multiple: int) -> Iterator[int]:
    while True:
        value = value * factor % MODULUS
        if value % multiple == 0:
            yield value


def duel(values: Values, picky: bool) -> Iterator[Values]:
    a = offered(values[0], FACTOR_A, MULTIPLE_A if picky else 1)
    return zip(a, offered(values[1], FACTOR_B, MULTIPLE_B if picky else 1))


def by_generators(values: Values, *, pairs: int, picky: bool) -> int:
    return sum(a & LOW_BITS == b & LOW_BITS for a, b in counted(duel(values, picky), pairs))


APPROACHES = (
    Approach(
        "generators",
        "Two Python generators",
        "O(pairs)",
        "Multiplies, divides and yields, one value at a time.",
        partial(by_generators, picky=False),
        partial(by_generators, picky=True),
    ),
)
