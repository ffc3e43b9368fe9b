from collections import defaultdict
from math import prod

from tests.support import Trial


def received(factory):
    chips = defaultdict(set)
    for chip, place in factory.supplies:
        chips[place].add(chip)
    for _ in factory.rules:
        for bot, (low, high) in factory.rules.items():
            if len(pair := chips["bot", bot]) == 2:
                chips[low].add(min(pair))
                chips[high].add(max(pair))
    return chips


TRIAL = Trial(
    lambda factory, low, high: next(
        n for (_, n), c in received(factory).items() if c == {low, high}
    ),
    lambda factory: prod(received(factory)["output", n].pop() for n in range(3)),
    sizes=[3, 4, 9],
)
