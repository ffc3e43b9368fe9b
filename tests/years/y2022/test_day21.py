from fractions import Fraction
from operator import add, mul, sub, truediv

from tests.support import Trial


def value(jobs, name):
    if isinstance(jobs[name], int):
        return Fraction(jobs[name])
    a, sign, b = jobs[name]
    return {"+": add, "-": sub, "*": mul, "/": truediv}[sign](value(jobs, a), value(jobs, b))


def through_two_points(jobs):
    a, _, b = jobs["root"]
    at_0, at_1 = (value(jobs | {"humn": x, "root": (a, "-", b)}, "root") for x in (0, 1))
    return int(at_0 / (at_0 - at_1))


TRIAL = Trial(lambda jobs: int(value(jobs, "root")), through_two_points, (5, 20, 60, 150))
