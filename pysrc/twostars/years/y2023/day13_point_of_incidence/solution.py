"""Point of Incidence: the smudged mirror is the fold at which exactly one pair of cells differs."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.idioms import the
from twostars.progress import tracked
from twostars.text import Text

from .meta import SIDE

Pattern = list[str]
BITS = str.maketrans(".#", "01")


class Fold(NamedTuple):
    level: bool  # it lies between rows, not columns
    before: int  # the lines above it, or to its left

    @property
    def score(self) -> int:
        return self.before * (100 if self.level else 1)


def parse(text: Text) -> list[Pattern]:
    patterns = [block.rows(".#") for block in text.blocks()]
    SIDE.check(max(max(len(rows), len(rows[0])) for rows in patterns))
    return patterns


def part1(patterns: list[Pattern]) -> int:
    return sum(fold.score for fold in mirrors(patterns, flaws=0))


def part2(patterns: list[Pattern]) -> int:
    return sum(fold.score for fold in mirrors(patterns, flaws=1))


def mirrors(patterns: list[Pattern], flaws: int) -> Iterator[Fold]:
    what = "line of reflection" + " with one smudge" * flaws
    for number, pattern in enumerate(tracked(patterns), 1):
        yield the(
            folds(pattern, flaws),
            f"Pattern {number:,} has no {what}.",
            f"Pattern {number:,} has more than one {what}.",
        )


def folds(pattern: Pattern, flaws: int) -> Iterator[Fold]:
    """Those at which just so many pairs of cells differ, the level ones first."""
    for level, lines in ((True, pattern), (False, map("".join, zip(*pattern)))):
        numbers = [int(line.translate(BITS), 2) for line in lines]
        for before in range(1, len(numbers)):
            found = 0
            for near, far in zip(numbers[before - 1 :: -1], numbers[before:]):
                found += (near ^ far).bit_count()
                if found > flaws:
                    break
            if found == flaws:
                yield Fold(level, before)
