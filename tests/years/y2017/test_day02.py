from itertools import permutations

from tests.support import Trial

TRIAL = Trial(
    part1=lambda rows: sum(max(a - b for a in row for b in row) for row in rows),
    part2=lambda rows: sum(a // b for row in rows for a, b in permutations(row, 2) if a % b == 0),
)
