from itertools import combinations, pairwise, product

from tests.support import Trial


def between(one, other):
    return set(product(*(range(min(ends), max(ends) + 1) for ends in zip(one, other))))


def part2(tiles):
    loop = set().union(*(between(a, b) for a, b in pairwise([*tiles, tiles[0]])))
    far = max(map(max, tiles)) + 1
    unreached = between((-1, -1), (far, far)) - loop
    wave = {(far, far)}
    while wave:
        unreached -= wave
        wave = unreached & {
            near for x, y in wave for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        }
    covered = loop | unreached
    return max(len(area) for pair in combinations(tiles, 2) if (area := between(*pair)) <= covered)


TRIAL = Trial(part2=part2, sizes=(8, 12, 20))
