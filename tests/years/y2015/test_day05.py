from itertools import pairwise

from tests.support import Trial


def old(s):
    doubled = any(a == b for a, b in pairwise(s))
    banned = any(pair in s for pair in ("ab", "cd", "pq", "xy"))
    return sum(letter in "aeiou" for letter in s) >= 3 and doubled and not banned


def new(s):
    twice = any(s[i : i + 2] in s[i + 2 :] for i in range(len(s) - 1))
    return twice and any(a == b for a, b in zip(s, s[2:]))


TRIAL = Trial(lambda all_: sum(map(old, all_)), lambda all_: sum(map(new, all_)), (1, 4, 30, 200))
