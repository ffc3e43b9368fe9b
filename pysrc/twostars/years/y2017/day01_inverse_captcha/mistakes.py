from twostars.spec import mistake

from .solution import halfway, part1


@mistake(part=1)
def ring_left_open(digits: str) -> int:
    """You get this if the last digit is never compared with the first."""
    return part1(digits + "0")


@mistake(part=2)
def first_half_only(digits: str) -> int:
    """You get this if only the first half is counted. The second half has partners too."""
    return sum(int(a) for a, b in zip(digits, digits[halfway(digits) :]) if a == b)
