"""Decides whether all matchings give one product, without listing them."""

from fractions import Fraction

from twostars.lib.matching import assignment

Factors = dict[str, dict[int, int]]  # what a field adds to the product, in each of its columns


def is_constant(factors: Factors) -> bool:
    """Each pair of field and column that is given must be part of some matching.

    Without zeros, the product is constant exactly when every factor is a number for its field
    times a number for its column, since each matching uses every field and every column once.
    """
    if any(0 in row.values() for row in factors.values()):
        nonzero = {field: [c for c in row if row[c]] for field, row in factors.items()}
        return assignment(nonzero) is None
    of_column: dict[int, Fraction] = {}
    waiting = dict(factors)
    while waiting:
        # Take a field that is linked to those before it, for as long as there is one.
        linked = (f for f, row in waiting.items() if not of_column.keys().isdisjoint(row))
        row = waiting.pop(next(linked, next(iter(waiting))))
        of_field = next((row[c] / of_column[c] for c in row if c in of_column), Fraction(1))
        for column, factor in row.items():
            if of_column.setdefault(column, rest := factor / of_field) != rest:
                return False
    return True
