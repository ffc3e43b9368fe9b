"""Three ways to put the fields in order."""

from functools import partial

from twostars.errors import Unsuited
from twostars.lib.assigning import eliminations, every_assignment
from twostars.lib.idioms import agreed
from twostars.lib.intervals import Span
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import NO_ORDER, SEVERAL, Notes, Options, Rules, Ticket, decided, product_of


def allows(ranges: list[Span], value: int) -> bool:
    return any(low <= value <= high for low, high in ranges)


def invalid_values(rules: Rules, ticket: Ticket) -> list[int]:
    return [v for v in ticket if not any(allows(ranges, v) for ranges in rules.values())]


def error_rate(notes: Notes) -> int:
    return sum(sum(invalid_values(notes.rules, ticket)) for ticket in tracked(notes.nearby))


def checked_options(rules: Rules, tickets: list[Ticket]) -> Options:
    valid = [ticket for ticket in tickets if not invalid_values(rules, ticket)]
    return {
        field: [c for c in range(len(rules)) if all(allows(ranges, ticket[c]) for ticket in valid)]
        for field, ranges in rules.items()
    }


def by_every_order(options: Options, yours: Ticket) -> int:
    products = (product_of(columns, yours) for columns in every_assignment(options))
    return agreed(products, NO_ORDER, SEVERAL)


def by_elimination(options: Options, yours: Ticket) -> int:
    columns = dict(eliminations(options))
    if len(columns) < len(options):
        raise Unsuited("Elimination stalls: none of the fields that are left has just one column.")
    return product_of(columns, yours)


APPROACHES = (
    Approach(
        "every-order",
        "Try every order",
        "O(fields!)",
        "Tests each value against each rule, then tries the fields in every order that fits.",
        error_rate,
        partial(decided, options_from=checked_options, product_from=by_every_order),
    ),
    Approach(
        "elimination",
        "Elimination",
        "O(tickets × fields²)",
        "Settles a field that has one column left and crosses that column out, until all are done.",
        error_rate,
        partial(decided, options_from=checked_options, product_from=by_elimination),
    ),
)
