from random import Random

import twostars
from tests.support import Trial


def jumps(offsets, change):
    offsets, at, count = list(offsets), 0, 0
    while 0 <= at < len(offsets):
        offset = offsets[at]
        offsets[at] += change(offset)
        at, count = at + offset, count + 1
    return count


def strange(offsets):
    return jumps(offsets, lambda offset: -1 if offset >= 3 else 1)


TRIAL = Trial(lambda offsets: jumps(offsets, lambda _: 1), strange, sizes=(2, 5, 13, 70))


def test_blocks_that_are_settled_from_the_start_or_reach_the_end():
    rng = Random(5)
    for size in range(10, 50):
        offsets = [rng.choice([2, 3, 2, 3, 4, -rng.randint(0, at)]) for at in range(size)]
        assert twostars.solve("2017/5", 2, "\n".join(map(str, offsets))) == str(strange(offsets))
