"""Corruption Checksum: each row gives one number, by its extremes or by a pair that divides."""

from collections.abc import Iterator
from itertools import combinations

from twostars.lib.idioms import agreed
from twostars.progress import tracked
from twostars.text import Text

from .meta import COLUMNS

Row = list[int]


def parse(text: Text) -> list[Row]:
    rows = text.each("{numbers:naturals}", list[int])
    if any(" " in line.replace(", ", ",") for line in text.lines):  # then 1,350 may be one number
        text.check(text.lines, lambda line: "," not in line, "either spaces or commas, not both")
    text.check(rows, lambda row: 0 not in row, "numbers of at least 1")
    return rows


def part1(rows: list[Row]) -> int:
    return sum(max(row) - min(row) for row in rows)


def part2(rows: list[Row]) -> int:
    return sum(quotient(row, number) for number, row in enumerate(tracked(rows), 1))


def quotient(row: Row, number: int) -> int:
    return agreed(
        (large // small for small, large in dividing(row)),
        f"No number in row {number:,} divides another.",
        f"Row {number:,} has several pairs that divide evenly, with different results.",
    )


def dividing(row: Row) -> Iterator[tuple[int, int]]:
    COLUMNS.check(len(row))
    return ((small, large) for small, large in combinations(sorted(row), 2) if not large % small)
