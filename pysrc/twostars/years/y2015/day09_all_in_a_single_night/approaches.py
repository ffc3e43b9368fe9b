from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, permutations
from math import factorial

from twostars.errors import NoAnswer
from twostars.progress import counted
from twostars.spec import Approach

from .meta import ORDERED
from .solution import NO_ROUTE, Atlas


def lengths(atlas: Atlas) -> Iterator[int]:
    count, possible = len(atlas.names), False
    ORDERED.check(count)
    for order in counted(permutations(range(count)), factorial(count)):
        with suppress(KeyError):
            yield sum(atlas.distances[a][b] for a, b in pairwise(order))
            possible = True
    if not possible:
        raise NoAnswer(NO_ROUTE)


APPROACHES = (
    Approach(
        "every-order",
        "Try every order",
        "O(n! × n)",
        "Measures each of the orders in which the places can be visited.",
        lambda atlas: min(lengths(atlas)),
        lambda atlas: max(lengths(atlas)),
    ),
)
