from itertools import pairwise

from tests.support import Trial


def rises(depths, width):
    sums = [sum(depths[at : at + width]) for at in range(len(depths) - width + 1)]
    return sum(after > before for before, after in pairwise(sums))


TRIAL = Trial(lambda depths: rises(depths, 1), lambda depths: rises(depths, 3))
