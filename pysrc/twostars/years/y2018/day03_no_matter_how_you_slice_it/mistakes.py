from twostars.spec import mistake

from .approaches import tally
from .fabric import Claim
from .solution import part1


@mistake(part=1)
def counted_for_each_claim(claims: list[Claim]) -> int:
    """You get this if a square inch is counted again for a third claim on it."""
    return sum(count - 1 for count in tally(claims).values())


@mistake(part=1)
def an_inch_too_many(claims: list[Claim]) -> int:
    """You get this if each claim covers one more column and one more row than its size says."""
    return part1(
        [claim._replace(right=claim.right + 1, bottom=claim.bottom + 1) for claim in claims]
    )
