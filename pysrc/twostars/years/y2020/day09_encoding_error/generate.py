"""Sums of two of the window's smaller values, and one invalid number that an earlier run makes.

In a rare input that number may be a near miss: twice a value in the window, or a sum with the
number that has just left it.
"""

from itertools import accumulate
from random import Random

from twostars.making import lines, retry

from .meta import META
from .solution import Numbers, invalid, runs

PREAMBLE = META.defaults(1)["preamble"]
LONGEST_RUN = 17


def generate(rng: Random, size: int, rare: bool) -> str:
    def attempt() -> tuple[Numbers, int]:
        numbers, rest = rng.sample(range(1, 51), PREAMBLE), size - PREAMBLE
        if rare and rng.random() < 0.5:
            numbers[rng.randrange(PREAMBLE)] = rng.choice([rng.choice(numbers), 0, -numbers[0]])
        place = PREAMBLE + rng.randint(rest // 2, rest * 2 // 3)
        for index in range(PREAMBLE, size):
            numbers.append(_invalid(rng, numbers, rare) if index == place else _valid(rng, numbers))
        return numbers, numbers[place]

    numbers, _ = retry(attempt, lambda m: len(list(runs(*m))) == 1 and rare == bool(rarity(m[0])))
    return lines(numbers)


def _valid(rng: Random, numbers: Numbers) -> int:
    window = sorted(set(numbers[-PREAMBLE:]))
    while True:
        reach = rng.choice([3, 3, 4, 4, 4, 5, 5, 6, 7, 12, len(window)])
        first, second = rng.sample(window[:reach], 2)
        if first + second not in window:
            return first + second


def _invalid(rng: Random, numbers: Numbers, rare: bool) -> int:
    window, recent = numbers[-PREAMBLE:], numbers[-150:]
    barred = {*window, *(a + b for a in window for b in window if a != b)}
    if not rare:
        barred |= {a + b for a in recent for b in recent}
    sums = [
        total
        for start in range(len(recent))
        for total in list(accumulate(recent[start : start + LONGEST_RUN]))[2:]
        if total not in barred
    ]
    near = {2 * value for value in window} | {numbers[-PREAMBLE - 1 :][0] + v for v in window}
    misses = [total for total in sums if total in near]
    fitting = [total for total in sums if min(window) < total < 2 * max(window)]
    return rng.choice(misses if misses and rng.random() < 0.7 else fitting or sums)


def rarity(numbers: Numbers) -> str | None:
    if min(numbers) < 1:
        return "a number below 1"
    if any(n in numbers[max(0, i - PREAMBLE) : i] for i, n in enumerate(numbers)):
        return "the same number twice in one window"
    places = list(invalid(numbers, PREAMBLE))
    if len(places) > 1:
        return "more than one invalid number"
    if any(run.stop > place for place in places for run in runs(numbers, numbers[place])):
        return "a run that comes after the invalid number"
    for place in places:
        earlier = set(numbers[:place])
        if any(numbers[place] - number in earlier for number in earlier):
            return "an invalid number that is twice an earlier one, or the sum of two"
    return None
