from functools import partial
from itertools import count
from math import isqrt, log

from twostars.progress import report
from twostars.spec import Approach

from .meta import STREET
from .solution import TIRELESS, needed


def by_house(target: int, *, presents: int, visits: int) -> int:
    need, highest = needed(target, presents), 0
    for house in count(1):
        small = [elf for elf in range(1, isqrt(house) + 1) if house % elf == 0]
        elves = {*small, *(house // elf for elf in small)}
        highest = max(highest, sum(elf for elf in elves if house <= elf * visits))
        if highest >= need:
            break
        if house % 256 == 0:
            report(highest * isqrt(highest), need * isqrt(need))
    return house


def whole_street(target: int, *, presents: int, visits: int) -> int:
    need = needed(target, presents)
    STREET.check(need)
    sums, done = [0] * (need + 1), 0
    work = int(need * (1 + log(min(visits, need))))  # only for the progress bar
    for elf in range(1, need + 1):
        houses = range(elf, min(need, elf * visits) + 1, elf)
        for house in houses:
            sums[house] += elf
        done += len(houses)
        if len(houses) > 1_000 or elf % 256 == 0:
            report(done, work)
    return next(house for house, total in enumerate(sums) if total >= need)


APPROACHES = (
    Approach(
        "by-house",
        "Divide each house",
        "O(h √h) up to house h",
        "Finds each house's elves by trial division, up to the square root of its number.",
        partial(by_house, visits=TIRELESS),
        by_house,
    ),
    Approach(
        "whole-street",
        "Send each elf down the street",
        "O(n log n) for n presents",
        "Needs no division, but fills a list as far as the house whose own elf brings enough.",
        partial(whole_street, visits=TIRELESS),
        whole_street,
    ),
)
