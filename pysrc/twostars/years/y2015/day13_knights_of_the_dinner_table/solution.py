"""Knights of the Dinner Table: a seating is a round trip, and sadness is its length."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.idioms import last
from twostars.lib.tours import Route, cheapest_routes
from twostars.text import Text
from twostars.words import quoted

from .meta import GUESTS


class Party(NamedTuple):
    names: list[str]
    feelings: list[list[int]]  # what each guest gains beside each other


def parse(text: Text) -> Party:
    lines = text.each(
        "{guest:word} would {change:gain|lose} {amount:natural} happiness {_units:units|unit} "
        "by sitting next to {neighbour:word}."
    )
    text.check(lines, lambda line: line[0] != line[3], "two different guests")
    text.distinct((f"{a} next to {b}" for a, _, _, b in lines), "The pair")
    gains = {(a, b): amount if change == "gain" else -amount for a, change, amount, b in lines}
    names = list(dict.fromkeys(name for pair in gains for name in pair))
    GUESTS.check(len(names))
    for a, b in permutations(names, 2):
        if (a, b) not in gains:
            missing = f"No line says how {quoted(a)} feels next to {quoted(b)}."
            raise InputError(f"{missing} Was the paste cut off?")
    return Party(names, [[gains.get((a, b), 0) for b in names] for a in names])


def part1(party: Party) -> int:
    return -seating(party, last(rows(party))).cost


def part2(party: Party) -> int:
    return part1(with_you(party))


def with_you(party: Party) -> Party:
    feelings = [[0, *row] for row in party.feelings]
    return Party(["you", *party.names], [[0] * len(feelings[0]), *feelings])


def bond(party: Party, a: int, b: int) -> int:
    return party.feelings[a][b] + party.feelings[b][a]


def rows(party: Party) -> Iterator[list[Route]]:
    """A table can be turned, so every row starts with the first guest."""
    guests = range(len(party.names))
    return cheapest_routes([{b: -bond(party, a, b) for b in guests} for a in guests], [0])


def seating(party: Party, full: list[Route]) -> Route:
    """The best of the full rows, once their ends meet."""
    return min(Route(cost - bond(party, row[-1], 0), row) for cost, row in full)
