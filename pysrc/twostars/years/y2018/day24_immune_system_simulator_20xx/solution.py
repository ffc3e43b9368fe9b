"""Immune System Simulator 20XX: fight it out, with every boost in turn that could change a thing.

A larger boost can lose where a smaller one wins, so boosts are tried from 0 upwards.
"""

from twostars.errors import NoAnswer

from .armies import IMMUNE, Group, read_groups
from .fighting import Outcome, outcome
from .ties import agreed

parse = read_groups


def part1(groups: list[Group], *, boost: int) -> int:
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
