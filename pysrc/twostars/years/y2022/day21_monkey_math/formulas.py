"""Exact arithmetic on (ax + b) / (cx + d), which holds any formula that uses x once."""

from math import gcd
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge

from .meta import BITS

Linear = tuple[int, int]  # the factor of x, and the constant


class Formula(NamedTuple):
    above: Linear
    below: Linear = (0, 1)


UNKNOWN = Formula((1, 0))


def combined(one: int | Formula, sign: str, other: int | Formula) -> Formula:
    (p, q), (r, s) = (Formula((0, y)) if isinstance(y, int) else y for y in (one, other))
    if sign == "/":
        r, s = s, r
    if sign in "*/":
        a, b = _times(p, r)
    else:
        a, b = (u + v if sign == "+" else u - v for u, v in zip(_times(p, s), _times(r, q)))
    c, d = _times(q, s)
    common = gcd(a, b, c, d) or 1
    BITS.check((max(map(abs, (a, b, c, d))) // common).bit_length())
    return Formula((a // common, b // common), (c // common, d // common))


def solved(formula: int | Formula) -> int:
    """The x at which it is 0."""
    if isinstance(formula, int) or not formula.above[0]:
        raise NoAnswer("Your number does not decide whether the root's two numbers are equal.")
    factor, constant = formula.above
    if constant % factor:
        raise NoAnswer("No whole number makes the root's two numbers equal without rounding.")
    return -constant // factor


def _times(p: Linear, q: Linear) -> Linear:
    if p[0] and q[0]:
        raise TooLarge("Your number gets multiplied by itself. Only linear equations are solved.")
    return p[0] * q[1] + p[1] * q[0], p[1] * q[1]
