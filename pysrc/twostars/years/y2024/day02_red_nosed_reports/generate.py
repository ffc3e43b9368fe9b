"""Steady runs, most of them spoilt in a place or two, and often at an end."""

from itertools import accumulate
from random import Random

from twostars.making import lines

from .solution import Report


def generate(rng: Random, size: int, rare: bool) -> str:
    lengths = (2, 10) if rare else (5, 8)
    reports = [_report(rng, rng.randint(*lengths)) for _ in range(size)]
    return lines(" ".join(map(str, report)) for report in reports)


def _report(rng: Random, length: int) -> Report:
    steps = rng.choices([1, 2, 3], k=length - 1)
    for _ in range(rng.choice([0, 0, 1, 1, 2, 2])):
        place = rng.choice([0, -1, rng.randrange(len(steps)), rng.randrange(len(steps))])
        steps[place] = rng.choice([-3, -2, -1, 0, 0, 4, 5, 7])
    way = rng.choice([1, -1])
    heights = [way * height for height in accumulate(steps, initial=0)]
    base = rng.randint(1 - min(heights), 99 - max(heights))
    return [base + height for height in heights]


def rarity(reports: list[Report]) -> str | None:
    if any(not 5 <= len(report) <= 8 for report in reports):
        return "a report of under five levels, or over eight"
    return "a level of 0" if any(0 in report for report in reports) else None
