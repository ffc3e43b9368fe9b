"""The rock's throw.

A rock from P at velocity V meets a hailstone (p, v) only if (P - p) x (V - v) = 0. The one term
with two unknowns, P x V, is the same for every hailstone, so the difference of two such equations
is linear.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from twostars.errors import NoAnswer

Vector = tuple[int, ...]
UNKNOWNS = 6
MISSES = "No throw in a straight line hits every hailstone"


class Stone(NamedTuple):
    position: Vector
    velocity: Vector


def throw(stones: list[Stone]) -> Stone:
    """The only throw that the equations allow, checked against every hailstone."""
    values = solved(equations(stones))
    if any(value.denominator != 1 for value in values):
        raise NoAnswer(f"{MISSES} with a position and a velocity in whole numbers.")
    numbers = tuple(map(int, values))
    rock = Stone(numbers[:3], numbers[3:])
    for number, stone in enumerate(stones, 1):
        if hit(rock, stone) is None:
            raise NoAnswer(f"{MISSES}: the only one that might misses hailstone {number:,}.")
    return rock


def hit(rock: Stone, stone: Stone) -> Fraction | None:
    """When the two are in one place, unless that is never or in the past."""
    gap, closing = minus(stone.position, rock.position), minus(rock.velocity, stone.velocity)
    time = next((Fraction(g, c) for g, c in zip(gap, closing) if c), Fraction(0))
    meets = all(g * time.denominator == c * time.numerator for g, c in zip(gap, closing))
    return time if meets and time >= 0 else None


def equations(stones: list[Stone]) -> Iterator[list[int]]:
    """Each as the factors of P and V, and then its right-hand side."""
    p, v = stones[0]
    for q, w in stones[1:]:
        apart, faster = minus(q, p), minus(w, v)
        for i, j in ((0, 1), (1, 2), (2, 0)):
            row = [0] * UNKNOWNS
            row[i], row[j], row[3 + i], row[3 + j] = faster[j], -faster[i], -apart[j], apart[i]
            yield [*row, q[i] * w[j] - q[j] * w[i] - p[i] * v[j] + p[j] * v[i]]


def solved(rows: Iterator[list[int]]) -> list[Fraction]:
    """By elimination, from the first six rows that are independent."""
    pivots: dict[int, list[int]] = {}
    for row in rows:
        for column, pivot in pivots.items():
            row = eliminated(row, pivot, column)
        if any(row[:UNKNOWNS]):
            column = next(column for column, factor in enumerate(row) if factor)
            pivots = {c: eliminated(pivot, row, column) for c, pivot in pivots.items()}
            pivots[column] = row
        elif row[-1]:
            raise NoAnswer(f"{MISSES}.")
        if len(pivots) == UNKNOWNS:
            return [Fraction(pivots[c][-1], pivots[c][c]) for c in range(UNKNOWNS)]
    raise NoAnswer("The hailstones are too few or too alike for linear equations to fix the throw.")


def eliminated(row: list[int], pivot: list[int], column: int) -> list[int]:
    mixed = [a * pivot[column] - b * row[column] for a, b in zip(row, pivot)]
    common = gcd(*mixed) or 1
    return [number // common for number in mixed]


def minus(a: Sequence[int], b: Sequence[int]) -> Vector:
    return tuple(x - y for x, y in zip(a, b))
