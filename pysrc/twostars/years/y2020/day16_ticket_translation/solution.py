"""Ticket Translation: find which columns each field could be, then match fields to columns.

The ends of all ranges cut the numbers into stretches that each suit one set of fields, kept as
bits. The fields need not all be pinned down: it is enough that every matching gives one product.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import accumulate, chain
from math import prod
from operator import and_, xor
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.lib.matching import assignment, viable
from twostars.text import Text

MOST_FIELDS = 500
Ticket = list[int]
Rules = dict[str, list[tuple[int, int]]]
Options = dict[str, list[int]]  # the columns that each field could be


class Notes(NamedTuple):
    rules: Rules
    yours: Ticket
    nearby: list[Ticket]


def parse(text: Text) -> Notes:
    heading = next((i for i, line in enumerate(text.lines) if "-" not in line), len(text))
    rules = rules_in(text[: max(1, heading)])
    text.match(heading, "your ticket ?:?", "a rule such as “row: 1-3 or 5-7”, or “your ticket:”")
    text.match(heading + 1, ".*", "your ticket")
    [yours] = tickets_in(text[heading + 1 : heading + 2], len(rules))
    text.match(heading + 2, "nearby tickets? ?:?", "“nearby tickets:”")
    return Notes(rules, yours, tickets_in(text[heading + 3 :], len(rules)))


def rules_in(text: Text) -> Rules:
    pattern = r"([^:]*[^: ]) ?: ?(\d+ ?- ?\d+(?: ?or ?\d+ ?- ?\d+)*+)"
    records = text.records(pattern, "a rule such as “row: 1-3 or 5-7”")
    if len(records) > MOST_FIELDS:
        raise TooLarge(f"There are {len(records):,} fields; the limit is {MOST_FIELDS}.")
    text.distinct((name for name, _ in records), "The field")
    rules = {}
    for index, (name, ranges) in enumerate(records):
        ends = list(map(int, re.findall("[0-9]+", ranges)))
        rules[name] = list(zip(ends[::2], ends[1::2]))
        for low, high in rules[name]:
            if low > high:
                raise text.expected(index, "a range with its low end first", f"{low}-{high}")
    return rules


def tickets_in(text: Text, fields: int) -> list[Ticket]:
    records = text.records(r"(\d++(?: ?, ?\d++)*+)", "a ticket: numbers with commas between them")
    tickets = [list(map(int, numbers.split(","))) for [numbers] in records]
    for index, ticket in enumerate(tickets):
        if len(ticket) != fields:
            message = f"Expected one value for each rule, {fields} in all, but found {len(ticket)}."
            raise text.error(index, message)
    return tickets


def part1(notes: Notes) -> int:
    suited = fields_suited(notes.rules, notes.nearby)
    return sum(value for ticket in notes.nearby for value in ticket if not suited[value])


def part2(notes: Notes) -> int:
    return decided(notes, options_of, departure_product)


def decided(
    notes: Notes,
    options_from: Callable[[Rules, list[Ticket]], Options],
    product_from: Callable[[Options, Ticket], int],
) -> int:
    """The nearby tickets decide. Only where they leave a doubt is your own ticket evidence too."""
    if not any(map(is_departure, notes.rules)):
        raise NoAnswer("No field's name starts with “departure”, so there is nothing to multiply.")
    try:
        return product_from(options_from(notes.rules, notes.nearby), notes.yours)
    except NoAnswer as doubt:
        try:
            return product_from(
                options_from(notes.rules, [*notes.nearby, notes.yours]), notes.yours
            )
        except NoAnswer:
            raise doubt from None


def is_departure(field: str) -> bool:
    return field.startswith("departure")


def fields_suited(rules: Rules, tickets: Iterable[Ticket]) -> dict[int, int]:
    """For each value on the tickets, a bit for each field that allows it."""
    flips: dict[int, int] = {}
    for field, ranges in enumerate(rules.values()):
        end = 0
        for low, high in sorted(ranges):
            start, end = max(low, end), max(high + 1, end)  # the part that is not yet covered
            for cut in (start, end):
                flips[cut] = flips.get(cut, 0) ^ 1 << field
    cuts = sorted(flips)
    stretches = list(accumulate(map(flips.__getitem__, cuts), xor, initial=0))
    return {value: stretches[bisect_right(cuts, value)] for value in set(chain(*tickets))}


def options_of(rules: Rules, tickets: list[Ticket]) -> Options:
    suited = fields_suited(rules, tickets)
    invalid = {value for value, fields in suited.items() if not fields}
    columns = zip(*filter(invalid.isdisjoint, tickets))
    fitting = [reduce(and_, map(suited.__getitem__, column)) for column in columns]
    return {
        name: [
            column for column, fit in enumerate(fitting or [-1] * len(rules)) if fit >> field & 1
        ]
        for field, name in enumerate(rules)
    }


def departure_product(options: Options, yours: Ticket) -> int:
    possible, columns = viable(options), assignment(options)
    if not (possible and columns):
        raise no_order()
    if any(len(slots) > 1 for slots in possible.values()):
        from .ambiguity import is_constant  # real inputs never need it

        factors = {
            field: {column: yours[column] if is_departure(field) else 1 for column in slots}
            for field, slots in possible.items()
        }
        if not is_constant(factors):
            raise several_products()
    return product_of(columns, yours)


def product_of(columns: dict[str, int], yours: Ticket) -> int:
    return prod(yours[column] for field, column in columns.items() if is_departure(field))


def no_order() -> NoAnswer:
    return NoAnswer("No order of the fields fits all the valid tickets.")


def several_products() -> NoAnswer:
    return NoAnswer("Several orders of the fields fit the tickets, and give different products.")
