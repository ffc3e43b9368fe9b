"""Mirage Maintenance: the next value is the sum of the last in each row of differences."""

from collections.abc import Iterator
from operator import sub

from twostars.progress import tracked
from twostars.text import Text

from .meta import VALUES

History = list[int]


def parse(text: Text) -> list[History]:
    histories = text.each("{values:integers}", list[int])
    VALUES.check(max(map(len, histories)))
    return histories


def part1(histories: list[History]) -> int:
    return sum(map(predict, tracked(histories)))


def part2(histories: list[History]) -> int:
    return part1([history[::-1] for history in histories])


def predict(history: History) -> int:
    return sum(row[-1] for row in differences(history))


def differences(row: list[int]) -> Iterator[list[int]]:
    """A row, its differences, theirs, and so on while any is not zero."""
    while any(row):
        yield row
        row = list(map(sub, row[1:], row))
