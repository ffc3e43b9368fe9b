"""Cafeteria: once the ranges are merged, no ID lies in two of them."""

from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.intervals import Span, holding, merged
from twostars.text import Text


class Database(NamedTuple):
    fresh: list[Span]
    available: list[int]


def parse(text: Text) -> Database:
    """Part 2 needs no IDs, so the ranges may stand alone."""
    ranges, ids = text.split(r"\d+ ?-", "a range like “3-5”")
    fresh = ranges.each("{low:natural}-{high:natural}", Span)
    ranges.check(fresh, bool, "a range that ends at or after its start")
    return Database(fresh, ids.each("{id:natural}", int))


def part1(database: Database) -> int:
    if not database.available:
        raise InputError("Expected ingredient IDs after the ranges. Was the paste cut off?")
    fresh = merged(database.fresh)
    return sum(holding(fresh, ingredient) is not None for ingredient in database.available)


def part2(database: Database) -> int:
    return sum(span.size for span in merged(database.fresh))
