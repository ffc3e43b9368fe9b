from twostars.lib.intervals import Span
from twostars.spec import mistake

from .solution import Database, part1


@mistake(part=1)
def upper_end_left_out(database: Database) -> int:
    """You get this if a range stops short of its upper end. Both ends are fresh."""
    return part1(database._replace(fresh=[Span(low, high - 1) for low, high in database.fresh]))


@mistake(part=1)
def counted_once_a_range(database: Database) -> int:
    """You get this if an ID that lies in several ranges is counted once for each."""
    return sum(ingredient in span for span in database.fresh for ingredient in database.available)


@mistake(part=2)
def inner_range_cuts_the_outer(database: Database) -> int:
    """You get this if a range that lies wholly inside another moves their end back to its own."""
    total, end = 0, -1
    for low, high in sorted(database.fresh):
        total += high - max(low - 1, end)
        end = high
    return total


@mistake(part=2)
def shared_end_counted_twice(database: Database) -> int:
    """You get this if a range that starts on the very ID where another ends is kept apart."""
    total, end = 0, -1
    for low, high in sorted(database.fresh):
        total += high - low + 1 if low >= end else max(0, high - end)
        end = max(end, high)
    return total
