from math import prod

from tests.support import Trial
from tests.years.y2017.knots import knot, knot_hash

TRIAL = Trial(
    part1=lambda line, marks: prod(knot(marks, map(int, line.split(",")))[:2]),
    part2=knot_hash,
    sizes=(2, 3, 6),
)
