from itertools import pairwise

from twostars.spec import mistake

from .solution import following


def _overlapping(prefix: str) -> int:
    return sum(a == b for a, b in pairwise(prefix))


@mistake(part=1)
def pairs_may_overlap(password: str) -> str:
    """You get this if three of a letter count as two pairs."""
    return following(password, _overlapping)


@mistake(part=2)
def pairs_may_overlap_twice(password: str) -> str:
    """You get this if three of a letter count as two pairs."""
    return following(following(password, _overlapping), _overlapping)
