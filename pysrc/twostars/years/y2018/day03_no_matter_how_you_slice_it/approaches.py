from collections import Counter
from collections.abc import Iterator
from itertools import product

from twostars.limits import Limit
from twostars.progress import share, tracked
from twostars.spec import Approach

from .fabric import Claim
from .solution import the_only

SQUARES = Limit(1_500_000, "This approach counts at most {} square inches.")


def squares(claim: Claim) -> Iterator[tuple[int, int]]:
    return product(range(claim.left, claim.right), range(claim.top, claim.bottom))


def tally(claims: list[Claim]) -> Counter[tuple[int, int]]:
    _, lefts, tops, rights, bottoms = zip(*claims)
    fabric = (max(rights) - min(lefts)) * (max(bottoms) - min(tops))
    claimed = sum((right - left) * (bottom - top) for _, left, top, right, bottom in claims)
    SQUARES.check(min(fabric, claimed))
    counts: Counter[tuple[int, int]] = Counter()
    with share(0, 0.9):
        for claim in tracked(claims):
            counts.update(squares(claim))
    return counts


def contested_area(claims: list[Claim]) -> int:
    return sum(count > 1 for count in tally(claims).values())


def intact_claim(claims: list[Claim]) -> int:
    counts = tally(claims)
    with share(0.9, 1):
        return the_only([c.id for c in tracked(claims) if all(counts[s] == 1 for s in squares(c))])


APPROACHES = (
    Approach(
        "every-square",
        "Counting squares",
        "O(claimed area)",
        "Keeps a count for every square inch that any claim covers.",
        contested_area,
        intact_claim,
    ),
)
