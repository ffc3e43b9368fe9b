from tests.support import Trial


def sections(pairs):
    return [[set(range(low, high + 1)) for low, high in pair] for pair in pairs]


TRIAL = Trial(
    part1=lambda pairs: sum(a <= b or b <= a for a, b in sections(pairs)),
    part2=lambda pairs: sum(not a.isdisjoint(b) for a, b in sections(pairs)),
)
