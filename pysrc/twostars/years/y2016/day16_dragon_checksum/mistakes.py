from twostars.spec import mistake

from .approaches import FLIP, checksum
from .solution import part1


@mistake(part=1)
def leading_zeros_lost(seed: str, *, length: int) -> str:
    """You get this if the input is read as a number, which drops the zeros at its front."""
    return part1(seed.lstrip("0") or "0", length=length)


@mistake(part=1)
def copy_not_reversed(seed: str, *, length: int) -> str:
    """You get this if the copy has its bits flipped, but is not reversed."""
    while len(seed) < length:
        seed += "0" + seed.translate(FLIP)
    return checksum(seed[:length])
