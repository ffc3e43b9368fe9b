from twostars.progress import listening, report
from twostars.spec import Approach

from . import solution
from .armies import Group, strengths
from .fighting import Outcome
from .rules import rounds
from .ties import agreed


def _battle(groups: list[Group], boost: int, done: int, battles: int) -> Outcome:
    units = [group.units for group in groups]
    everyone = sum(units)
    for fought in rounds(groups, boost):
        units = fought.units
        report((done + 1) * everyone - sum(units), battles * everyone)
    return Outcome(boost, *strengths(groups, units))


def _part1(groups: list[Group], *, boost: int) -> int:
    return agreed(groups, lambda ranked: solution.winners(_battle(ranked, boost, 0, 1)))


def _part2(groups: list[Group]) -> int:
    return agreed(groups, _first_win)


def _first_win(groups: list[Group]) -> int:
    with listening(None):  # a quick run: is there an end to wait for, and how far off?
        battles = solution.first_win(groups).boost + 1
    boost = 0
    while (end := _battle(groups, boost, boost, battles)).infection:
        boost += 1
        report(boost, battles)
    return end.immune


APPROACHES = (
    Approach(
        "every-boost",
        "Every round of every boost",
        "O(boosts × rounds × groups²)",
        "Chooses targets afresh in each round, and raises the boost by 1 after each battle.",
        _part1,
        _part2,
    ),
)
