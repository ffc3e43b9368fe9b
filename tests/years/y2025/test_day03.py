from itertools import combinations

from tests.support import Trial


def every_choice(banks, *, batteries):
    return sum(int("".join(max(combinations(bank, batteries)))) for bank in banks)


TRIAL = Trial(every_choice, every_choice, sizes=(1, 2, 5))
