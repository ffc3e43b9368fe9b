"""Immune System Simulator 20XX: fight it out, with every boost in turn that could change a thing.

A larger boost can lose where a smaller one wins, so boosts are tried from 0 upwards. Each battle
notes how much more boost would have changed any of its decisions, and the next starts there. If
none would, no boost wins. A round without a death is a stalemate, since the next would be the same.
"""

from typing import Any, NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.kernel import I64, U8, Memory
from twostars.progress import report
from twostars.text import Text

from .armies import IMMUNE, Group, read_groups, strengths
from .fighting import FIELDS, FIGHTING, UNITS, UNKNOWN, campaign, table
from .ties import agreed

MOST_WORK = 2_000_000_000  # in attacks, or the like
_INTERPRETED = 100  # the work of an attack whose numbers are too wide for a kernel
_BURST = 250_000


class Outcome(NamedTuple):
    boost: int
    immune: int  # units left
    infection: int


def parse(text: Text) -> list[Group]:
    return read_groups(text)


def part1(groups: list[Group], *, boost: int = 0) -> int:
    return agreed(groups, lambda ranked: winners(outcome(ranked, boost, rising=False)))


def part2(groups: list[Group]) -> int:
    return agreed(groups, lambda ranked: first_win(ranked).immune)


def winners(end: Outcome) -> int:
    if end.immune and end.infection:
        raise NoAnswer(
            f"The battle ends in a stalemate: the immune system has {end.immune:,} left and the "
            f"infection {end.infection:,}, but no unit can kill another."
        )
    return end.immune + end.infection


def first_win(groups: list[Group]) -> Outcome:
    attackers = [group for group in groups if group.army == IMMUNE]
    defenders = [group for group in groups if group.army != IMMUNE]
    if not all(any(a.factor(defender) for a in attackers) for defender in defenders):
        raise NoAnswer("No boost wins: an infection group is immune to every attack on it.")
    if (end := outcome(groups, 0, rising=True)).infection:
        raise NoAnswer("The immune system does not win with any boost.")
    return end


def outcome(groups: list[Group], boost: int, rising: bool) -> Outcome:
    """How the last battle ends. A `rising` boost goes up until it wins, or never can."""
    groups = sorted(groups, key=lambda group: -group.initiative)
    rows, order, factors = table(groups)
    try:
        with Memory() as memory:
            arrays = memory.array(I64, rows), memory.array(I64, order), memory.array(U8, factors)
            boost, units = _fought(arrays, boost, rising, cost=1)
    except OverflowError:  # given lists, a kernel runs as plain Python
        boost, units = _fought((rows, order, factors), boost, rising, cost=_INTERPRETED)
    return Outcome(boost, *strengths(groups, units))


def _fought(
    arrays: tuple[Any, Any, Any], boost: int, rising: bool, cost: int
) -> tuple[int, list[int]]:
    rows, order, factors = arrays
    slack = UNKNOWN
    for work in range(_BURST, MOST_WORK, _BURST):
        status, boost, slack = campaign(rows, order, factors, boost, slack, rising, _BURST // cost)
        if status != FIGHTING:
            return boost, list(rows[UNITS::FIELDS])
        report(work, MOST_WORK)
    raise TooLarge(f"The fighting was stopped, unfinished, at a boost of {boost:,}.")
