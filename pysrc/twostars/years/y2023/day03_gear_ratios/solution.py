"""Gear Ratios: both parts ask which numbers touch which symbols."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import prod
from string import digits, punctuation
from typing import NamedTuple

from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.text import Text

NOT_SYMBOLS = frozenset(digits + "." + OUTSIDE)


class Number(NamedTuple):
    value: int
    cells: range
    symbols: list[Cell]  # that it touches


def parse(text: Text) -> Grid:
    text.each("{_row:text}")  # refuses a number too long to read
    return text.grid(digits + punctuation)


def part1(schematic: Grid) -> int:
    return sum(number.value for number in numbers(schematic) if number.symbols)


def part2(schematic: Grid) -> int:
    return sum(map(ratio, stars(schematic, numbers(schematic)).values()))


def numbers(schematic: Grid) -> Iterator[Number]:
    stride = schematic.stride
    for found in re.finditer(r"\d+", schematic):
        start, end = found.span()
        near = [at + down for down in (-stride, 0, stride) for at in range(start - 1, end + 1)]
        symbols = [cell for cell in near if schematic[cell] not in NOT_SYMBOLS]
        yield Number(int(found[0]), range(start, end), symbols)


def stars(schematic: Grid, found: Iterable[Number]) -> dict[Cell, list[Number]]:
    """The numbers beside each star that has any."""
    beside = defaultdict(list)
    for number in found:
        for cell in number.symbols:
            if schematic[cell] == "*":
                beside[cell].append(number)
    return beside


def ratio(beside: list[Number]) -> int:
    return prod(number.value for number in beside) if len(beside) == 2 else 0
