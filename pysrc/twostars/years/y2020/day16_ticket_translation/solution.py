"""Ticket Translation: find which columns each field could be, then match fields to columns.

The ends of all ranges cut the numbers into stretches that each suit one set of fields, kept as
bits. The fields need not all be pinned down: it is enough that every matching gives one product.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import reduce
from itertools import accumulate, chain
from math import prod
from operator import and_
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.intervals import Span, merged
from twostars.lib.matching import assignment, viable
from twostars.text import Text
from twostars.words import plural

from .ambiguity import is_constant
from .meta import FIELDS

RULE = "a rule such as “row: 1-3 or 5-7”"
NO_ORDER = "No order of the fields fits all the valid tickets."
SEVERAL = "Several orders of the fields fit the tickets, and give different products."
Ticket = list[int]
Rules = dict[str, list[Span]]
Options = dict[str, list[int]]  # the columns that each field could be


class Notes(NamedTuple):
    rules: Rules
    yours: Ticket
    nearby: list[Ticket]


def parse(text: Text) -> Notes:
    above, below = text.split(".*-", RULE)
    rules = rules_in(above)
    below.match(0, "your ticket ?:?", f"{RULE}, or “your ticket:”")
    below.match(1, ".*", "your ticket")
    [yours] = tickets_in(below[1:2], len(rules))
    below.match(2, "nearby tickets? ?:?", "“nearby tickets:”")
    return Notes(rules, yours, tickets_in(below[3:], len(rules)))


def rules_in(text: Text) -> Rules:
    records = text.records(r"([^:]*[^: ]) ?: ?(\d+ ?- ?\d+(?: ?or ?\d+ ?- ?\d+)*+)", RULE)
    FIELDS.check(len(records))
    text.distinct((name for name, _ in records), "The field")
    rules = {
        name: [Span(*map(int, span.split("-"))) for span in spans.split("or")]
        for name, spans in records
    }
    text.check(rules.values(), all, "ranges with their low ends first")
    return rules


def tickets_in(text: Text, fields: int) -> list[Ticket]:
    tickets = [values for [values] in text.each("{ticket:naturals}")]
    text.check(tickets, lambda t: len(t) == fields, f"{plural(fields, 'value')}, one for each rule")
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
    rules, yours, nearby = notes
    if not any(map(is_departure, rules)):
        raise NoAnswer("No field's name starts with “departure”, so there is nothing to multiply.")
    try:
        return product_from(options_from(rules, nearby), yours)
    except NoAnswer:
        with suppress(NoAnswer):
            return product_from(options_from(rules, [*nearby, yours]), yours)
        raise


def is_departure(field: str) -> bool:
    return field.startswith("departure")


def fields_suited(rules: Rules, tickets: Iterable[Ticket]) -> dict[int, int]:
    """For each value on the tickets, a bit for each field that allows it."""
    changes: Counter[int] = Counter()
    for field, spans in enumerate(rules.values()):
        for low, high in merged(spans):
            changes[low] += 1 << field
            changes[high + 1] -= 1 << field
    cuts = sorted(changes)
    stretches = [0, *accumulate(changes[cut] for cut in cuts)]
    return {value: stretches[bisect_right(cuts, value)] for value in set(chain(*tickets))}


def options_of(rules: Rules, tickets: list[Ticket]) -> Options:
    suited = fields_suited(rules, tickets)
    invalid = {value for value, fields in suited.items() if not fields}
    columns = zip(*filter(invalid.isdisjoint, tickets))
    fitting = [reduce(and_, map(suited.__getitem__, column)) for column in columns]
    return options_in(rules, fitting or [-1] * len(rules))


def options_in(rules: Rules, fitting: list[int]) -> Options:
    """Given, for each column, a bit for each field that it could be."""
    return {
        name: [column for column, fields in enumerate(fitting) if fields >> field & 1]
        for field, name in enumerate(rules)
    }


def departure_product(options: Options, yours: Ticket) -> int:
    possible, columns = viable(options), assignment(options)
    if not (possible and columns):
        raise NoAnswer(NO_ORDER)
    if any(len(slots) > 1 for slots in possible.values()):
        factors = {
            field: {column: yours[column] if is_departure(field) else 1 for column in slots}
            for field, slots in possible.items()
        }
        if not is_constant(factors):
            raise NoAnswer(SEVERAL)
    return product_of(columns, yours)


def product_of(columns: dict[str, int], yours: Ticket) -> int:
    return prod(yours[column] for field, column in columns.items() if is_departure(field))
