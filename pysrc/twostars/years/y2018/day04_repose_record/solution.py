"""Repose Record: timestamps sort as text, and then each guard needs only sixty counts."""

from collections.abc import Callable
from itertools import accumulate

from twostars.errors import NoAnswer
from twostars.text import Text

from .log import Shift, read_shifts

Table = dict[int, list[int]]  # for each guard, the number of naps that cover each minute
Score = Callable[[list[int]], int]


def parse(text: Text) -> list[Shift]:
    return read_shifts(text)


def part1(shifts: list[Shift]) -> int:
    return choose(sleep_table(shifts), sum)


def part2(shifts: list[Shift]) -> int:
    return choose(sleep_table(shifts), max)


def sleep_table(shifts: list[Shift]) -> Table:
    changes = {guard: [0] * 60 for guard in {guard for _, guard, _ in shifts}}
    for _, guard, naps in shifts:
        for _, asleep, awake in naps:
            changes[guard][asleep] += 1
            changes[guard][awake] -= 1
    return {guard: list(accumulate(row)) for guard, row in changes.items()}


def choose(table: Table, score: Score) -> int:
    """The guard whose row scores highest, times the minute in which that guard slept most."""
    best = max(map(score, table.values()))
    guards = [guard for guard, row in table.items() if score(row) == best]
    return the_only([(guard, minute) for guard in guards for minute in peaks(table[guard])])


def peaks(row: list[int]) -> list[int]:
    return [minute for minute, count in enumerate(row) if 0 < count == max(row)]


def the_only(choices: list[tuple[int, int]]) -> int:
    """The product of guard and minute, if all the best choices agree on it."""
    products = {guard * minute: f"guard #{guard} at minute {minute}" for guard, minute in choices}
    if not products:
        raise NoAnswer("No guard ever falls asleep.")
    if len(products) > 1:
        first, second, *_ = products.values()
        raise NoAnswer(f"There is a tie: {first} is as good a choice as {second}.")
    return min(products)
