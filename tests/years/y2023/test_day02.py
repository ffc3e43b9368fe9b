from itertools import count
from math import prod

from tests.support import Trial


def possible(games, *, red, green, blue):
    return sum(
        number
        for number, handfuls in games
        if all(r <= red and g <= green and b <= blue for r, g, b in handfuls)
    )


def powers(games):
    return sum(
        prod(next(n for n in count() if all(h[c] <= n for h in handfuls)) for c in range(3))
        for _, handfuls in games
    )


TRIAL = Trial(possible, powers)
