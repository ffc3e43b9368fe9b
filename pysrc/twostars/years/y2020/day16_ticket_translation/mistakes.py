from math import prod

from twostars.lib.intervals import Span
from twostars.spec import mistake

from .solution import Notes, is_departure, part1


@mistake(part=1)
def upper_ends_left_out(notes: Notes) -> int:
    """You get this if a range stops short of its upper end, as Python's range() does."""
    rules = {name: [Span(a, b - 1) for a, b in spans] for name, spans in notes.rules.items()}
    return part1(notes._replace(rules=rules))


@mistake(part=2)
def columns_in_the_order_of_the_rules(notes: Notes) -> int:
    """You get this if your ticket is read at the places of the rules, not at their columns."""
    return prod(value for name, value in zip(notes.rules, notes.yours) if is_departure(name))
