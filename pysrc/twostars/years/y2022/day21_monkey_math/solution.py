"""Monkey Math: each monkey yells after those it waits for, a number or else a formula."""

import operator
from collections.abc import Iterator

from twostars.errors import InputError, NoAnswer
from twostars.lib.idioms import last
from twostars.lib.search import bottom_up
from twostars.text import Text

from .formulas import UNKNOWN, Formula, combined, solved
from .meta import BITS

ROOT, YOU = "root", "humn"
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
Jobs = dict[str, int | tuple[str, str, str]]
Yell = int | Formula


def parse(text: Text) -> Jobs:
    form = r"([a-z]+) ?: ?(?:(-?\d+)|([a-z]+) ?([-+*/]) ?([a-z]+))"
    rows = text.records(form, "a job like “abcd: 5” or “abcd: efgh + ijkl”")
    text.distinct((row[0] for row in rows), "The monkey")
    jobs: Jobs = {name: int(n) if n else (a, sign, b) for name, n, a, sign, b in rows}
    for index, (_, number, a, _, b) in enumerate(rows):
        if not number and not (a in jobs and b in jobs):
            raise text.expected(index, "a monkey that has a job", b if a in jobs else a)
    if ROOT not in jobs:
        raise InputError(f"Expected a monkey named {ROOT}, but found none.")
    return jobs


def part1(jobs: Jobs) -> int:
    _, number = last(yells(jobs, {}))
    assert isinstance(number, int)
    return number


def part2(jobs: Jobs) -> int:
    jobs = as_difference(jobs)
    _, difference = last(yells(jobs, {YOU: UNKNOWN}))
    number = solved(difference)
    last(yells(jobs, {YOU: number}))  # refuses a division that this number does not allow
    return number


def as_difference(jobs: Jobs) -> Jobs:
    """With a root that yells 0 if its two numbers are equal."""
    job = jobs[ROOT]
    if isinstance(job, int):
        raise NoAnswer("The root waits for no monkeys, so it has nothing to compare.")
    return jobs | {ROOT: (job[0], "-", job[2])}


def yells(jobs: Jobs, given: dict[str, Yell]) -> Iterator[tuple[str, Yell]]:
    """Each monkey that the root depends on, and the root last. Some yell what is `given`."""

    def awaited(name: str) -> tuple[str, ...]:
        job = jobs[name]
        return () if isinstance(job, int) or name in given else job[::2]

    heard = dict(given)
    for name in bottom_up([ROOT], awaited, lambda name: f"Monkey {name} waits for itself."):
        if name not in given:
            job = jobs[name]
            heard[name] = (
                job if isinstance(job, int) else _result(name, heard[job[0]], job[1], heard[job[2]])
            )
        yield name, heard[name]


def _result(name: str, a: Yell, sign: str, b: Yell) -> Yell:
    if sign == "/" and b == 0:
        raise NoAnswer(f"Monkey {name} divides by zero.")
    if not (isinstance(a, int) and isinstance(b, int)):
        return combined(a, sign, b)
    if sign == "/" and a % b:
        raise NoAnswer(
            f"Monkey {name}'s division leaves a remainder, and no rule says how to round."
        )
    number: int = OPERATIONS[sign](a, b)
    BITS.check(number.bit_length())
    return number
