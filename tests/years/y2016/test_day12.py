from tests.support import Trial
from tests.years.y2016.bunny import run


def final_a(program, register_c):
    return run(program, c=register_c)[0]["a"]


TRIAL = Trial(final_a, final_a, sizes=(1, 2, 5, 9))
