from itertools import combinations_with_replacement
from math import prod

from tests.support import Trial


def tastiest(pantry, *, spoons, calories=None):
    mixes = combinations_with_replacement(pantry.values(), spoons)
    cookies = ([sum(column) for column in zip(*mix)] for mix in mixes)
    return max(prod(max(0, n) for n in c[:4]) for c in cookies if calories in (None, c[4]))


def params(rng, part):
    spoons = rng.choice([1, 9, 16, 20])
    return {"spoons": spoons} | ({"calories": 5 * spoons} if part == 2 else {})


TRIAL = Trial(tastiest, tastiest, (4,), params)
