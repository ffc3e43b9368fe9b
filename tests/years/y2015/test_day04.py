from hashlib import md5
from itertools import count

from tests.support import Trial


def lowest(key, *, zeros):
    return next(n for n in count(1) if md5(f"{key}{n}".encode()).hexdigest()[:zeros] == "0" * zeros)


TRIAL = Trial(
    lowest, lowest, (1, 8, 38), lambda rng, part: {"zeros": rng.choice([0, 1, 3, 3])}, long=[2]
)
