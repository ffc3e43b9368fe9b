"""Squares With Three Sides: only the longest side can be too long."""

from twostars.errors import NoAnswer
from twostars.lib.idioms import batches
from twostars.text import Text
from twostars.words import plural

Sides = tuple[int, ...]


def parse(text: Text) -> list[Sides]:
    return text.each("{a:natural} {b:natural} {c:natural}")


def part1(rows: list[Sides]) -> int:
    return sum(map(is_triangle, rows))


def part2(rows: list[Sides]) -> int:
    return sum(map(is_triangle, by_columns(rows)))


def is_triangle(sides: Sides) -> bool:
    return 2 * max(sides) < sum(sides)


def by_columns(rows: list[Sides]) -> list[Sides]:
    if len(rows) % 3:
        raise NoAnswer(f"Part 2 reads the rows in threes, but found {plural(len(rows), 'row')}.")
    return [column for three in batches(rows, 3) for column in zip(*three)]
