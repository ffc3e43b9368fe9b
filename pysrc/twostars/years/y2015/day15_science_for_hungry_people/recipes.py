"""Tries every way to finish a recipe."""

from twostars.kernel import I32, kernel

UNFIT = -1


@kernel
def best(
    table: I32, at: int, left: int, a: int, b: int, c: int, d: int, low: int, high: int
) -> int:
    """The best score that `left` spoons of the ingredients from `at` on can give to the totals.

    They must bring from `low` to `high` calories.
    """
    if at == len(table):
        return max(a, 0) * max(b, 0) * max(c, 0) * max(d, 0) if low <= 0 <= high else UNFIT
    da, db, dc, dd, energy = table[at], table[at + 1], table[at + 2], table[at + 3], table[at + 4]
    score = UNFIT
    for n in range(left if at + 5 == len(table) else 0, left + 1):
        e, f, g, h, eaten = a + n * da, b + n * db, c + n * dc, d + n * dd, n * energy
        score = max(score, best(table, at + 5, left - n, e, f, g, h, low - eaten, high - eaten))
    return score
