from math import prod

from twostars.lib.idioms import least
from twostars.progress import chunks, share
from twostars.spec import Approach

from .meta import HOLDS
from .solution import Race


def every_hold(races: list[Race]) -> int:
    HOLDS.check(sum(race.time for race in races))
    product = 1
    for index, (time, record) in enumerate(races):
        with share(index / len(races), (index + 1) / len(races)):
            holds = (hold for low, high in chunks(time) for hold in range(low, high))
            product *= sum(hold * (time - hold) > record for hold in holds)
    return product


def bisected(race: Race) -> int:
    shortest = least(0, race.time // 2 + 1, lambda hold: race.distance(hold) > race.record)
    return max(0, race.time + 1 - 2 * shortest)


APPROACHES = (
    Approach(
        "every-hold",
        "Try every hold",
        "O(time)",
        "Works out the distance for each length of hold, and counts those that beat the record.",
        lambda sheet: every_hold(sheet.races),
        lambda sheet: every_hold([sheet.long_race]),
    ),
    Approach(
        "bisection",
        "Bisect the first half",
        "O(log time)",
        "The distance rises until half time, so halving finds the shortest hold that wins.",
        lambda sheet: prod(map(bisected, sheet.races)),
        lambda sheet: bisected(sheet.long_race),
    ),
)
