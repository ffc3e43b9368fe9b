"""Wait For It: the distance is a parabola in the hold, so the winning holds are one run."""

from math import isqrt, prod
from typing import NamedTuple

from twostars.lib.intervals import Span
from twostars.text import Text
from twostars.words import plural


class Race(NamedTuple):
    time: int
    record: int

    def distance(self, hold: int) -> int:
        return hold * (self.time - hold)


class Sheet(NamedTuple):
    races: list[Race]
    long_race: Race  # with the spaces taken out


def parse(text: Text) -> Sheet:
    (times,) = text.line(0, "Time: {times:naturals}")
    (records,) = text.line(1, "Distance: {distances:naturals}")
    text.ends_after(2)
    if len(records) != len(times):
        raise text.error(1, f"Expected {plural(len(times), 'distance')}, but found {len(records)}.")
    digits = ("".join(filter(str.isdigit, line)) for line in text.lines)
    long_race = Race(*(text.number(index, number) for index, number in enumerate(digits)))
    return Sheet(list(map(Race, times, records)), long_race)


def part1(sheet: Sheet) -> int:
    return prod(winning(race).size for race in sheet.races)


def part2(sheet: Sheet) -> int:
    return winning(sheet.long_race).size


def winning(race: Race) -> Span:
    """A hold wins if (time − 2 × hold)² is less than time² − 4 × record."""
    room = race.time**2 - 4 * race.record
    if room <= 0:
        return Span(1, 0)
    shortest = (race.time - isqrt(room - 1) + 1) // 2
    return Span(shortest, race.time - shortest)
