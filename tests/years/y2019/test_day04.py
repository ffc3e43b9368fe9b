from itertools import groupby, pairwise

from tests.support import Trial


def runs(span):
    for digits in map(str, range(span.low, span.high + 1)):
        if all(a <= b for a, b in pairwise(digits)):
            yield [len(list(run)) for _, run in groupby(digits)]


TRIAL = Trial(
    part1=lambda span: sum(max(lengths) >= 2 for lengths in runs(span)),
    part2=lambda span: sum(2 in lengths for lengths in runs(span)),
    sizes=[10, 100, 3_000],
)
