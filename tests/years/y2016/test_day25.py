from itertools import count

from tests.support import Trial
from tests.years.y2016.bunny import run


def lowest(program):
    def ticks(start):
        return all(run(program, outputs=2 * n, a=start)[1] == [0, 1] * n for n in (1, 12))

    return next(filter(ticks, count(1)))


TRIAL = Trial(lowest, sizes=(2, 3, 4))
