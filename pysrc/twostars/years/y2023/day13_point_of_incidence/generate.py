"""Patterns with odd sides, each with exactly one true mirror and one that is a smudge away."""

from itertools import product
from random import Random

from twostars.making import lines, retry

from .solution import Fold, Pattern, folds


def generate(rng: Random, size: int, rare: bool) -> str:
    sides = range(6 if rare else 7, min(17, 6 + size) + 1, 2)
    return "\n".join(
        lines(_pattern(rng, rng.choice(sides), rng.choice(sides))) for _ in range(size)
    )


def rarity(patterns: list[Pattern]) -> str | None:
    if not all(map(_has_both_mirrors, patterns)):
        return "a pattern without exactly one mirror for each part"
    if not all(len(rows) % 2 and len(rows[0]) % 2 for rows in patterns):
        return "a pattern with an even number of rows or columns"
    return None


def _has_both_mirrors(pattern: Pattern) -> bool:
    return all(len(list(folds(pattern, flaws))) == 1 for flaws in (0, 1))


def _pattern(rng: Random, width: int, height: int) -> Pattern:
    possible = [Fold(True, y) for y in range(1, height)] + [Fold(False, x) for x in range(1, width)]

    def attempt() -> Pattern:
        chosen = rng.sample(possible, 2)
        marks: dict[tuple[int, int], str] = {}
        for y, x in product(range(height), range(width)):
            images = [(x, 2 * n - 1 - y) if level else (2 * n - 1 - x, y) for level, n in chosen]
            copied = [marks[image] for image in images if image in marks]
            marks[x, y] = copied[0] if copied else rng.choice(".#")
        smudge = rng.randrange(width), rng.randrange(height)
        marks[smudge] = "#" if marks[smudge] == "." else "."
        return ["".join(marks[x, y] for x in range(width)) for y in range(height)]

    return retry(attempt, _has_both_mirrors)
