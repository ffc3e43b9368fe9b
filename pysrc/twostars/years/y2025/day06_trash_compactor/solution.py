"""Trash Compactor: on its side, the sheet has a number to a line and a block to a problem."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from math import prod
from typing import NamedTuple

from twostars.errors import InputError
from twostars.text import Text
from twostars.words import plural

from .meta import ROWS


class Sheet(NamedTuple):
    rows: list[str]  # with their spaces, which only part 2 needs
    signs: list[str]


def parse(text: Text) -> Sheet:
    digits, rest = text.split(r" *\d", "a row of numbers")
    ROWS.check(len(digits))
    digits.records(r"[\d ]+", "numbers with spaces between them")
    [line] = text.match(len(digits), r"([*+ ]+)", "a row of the signs + and *")
    rest.ends_after(1)
    signs = list(line.replace(" ", ""))
    for index, row in enumerate(digits.lines):
        if (count := len(row.split())) != len(signs):
            wanted = plural(len(signs), "number")
            raise text.error(index, f"Expected {wanted}, one for each sign, but found {count:,}.")
    return Sheet(digits.lines, signs)


def part1(sheet: Sheet) -> int:
    return sum(map(result, sheet.signs, by_rows(sheet)))


def part2(sheet: Sheet) -> int:
    return sum(map(result, sheet.signs, by_columns(sheet)))


def result(sign: str, numbers: Iterable[str]) -> int:
    values = [int(number.replace(" ", "")) for number in numbers]
    return sum(values) if sign == "+" else prod(values)


def by_rows(sheet: Sheet) -> Iterator[tuple[str, ...]]:
    return zip(*map(str.split, sheet.rows))


def by_columns(sheet: Sheet) -> list[list[str]]:
    """Each problem's columns, from left to right, with their spaces."""
    columns = map("".join, zip_longest(*sheet.rows, fillvalue=" "))
    problems = [list(run) for blank, run in groupby(columns, str.isspace) if not blank]
    if len(problems) != len(sheet.signs) or not all(map(fills_every_row, problems)):
        raise InputError(
            "The numbers do not line up in columns, which part 2 needs. "
            "Were spaces lost in the paste, perhaps those that begin the first line?"
        )
    return problems


def fills_every_row(columns: list[str]) -> bool:
    return not any("".join(row).isspace() for row in zip(*columns))
