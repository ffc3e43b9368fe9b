from itertools import pairwise, permutations
from math import factorial

from twostars.progress import counted
from twostars.spec import Approach

from .meta import ORDERED
from .solution import Party, with_you


def every_seating(party: Party) -> int:
    count, feels = len(party.names), party.feelings
    ORDERED.check(count)
    return max(
        sum(feels[a][b] + feels[b][a] for a, b in pairwise((0, *others, 0)))
        for others in counted(permutations(range(1, count)), factorial(count - 1))
    )


APPROACHES = (
    Approach(
        "every-seating",
        "Try every seating",
        "O(n!)",
        "Seats the first guest, and scores every order of the others.",
        every_seating,
        lambda party: every_seating(with_you(party)),
    ),
)
