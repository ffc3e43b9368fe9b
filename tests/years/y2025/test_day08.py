from itertools import combinations, islice
from math import dist, prod

import twostars
from tests.support import Trial
from twostars.years.y2025.day08_playground import approaches, pairs


def connecting(boxes):
    circuit = {box: frozenset([box]) for box in boxes}
    for one, other in sorted(combinations(boxes, 2), key=lambda pair: dist(*pair)):
        if other not in circuit[one]:
            joined = circuit[one] | circuit[other]
            circuit.update(dict.fromkeys(joined, joined))
        yield one, other, circuit


def part1(boxes, connections):
    *_, (_, _, circuit) = islice(connecting(boxes), connections)
    return prod(sorted(map(len, set(circuit.values())))[-3:])


def part2(boxes):
    return next(a[0] * b[0] for a, b, circuit in connecting(boxes) if len(circuit[a]) == len(boxes))


TRIAL = Trial(
    part1,
    part2,
    sizes=(50, 70),
    params=lambda rng, part: {"connections": rng.choice([1, 40, 1_000])} if part == 1 else {},
)


def test_every_pair_comes_once_and_in_order():
    rows = twostars.generate("2025/8", size=60).split()
    lattice = [(x, y, z) for x in range(-2, 2) for y in range(4) for z in range(3)]
    for boxes in (lattice, [tuple(map(int, row.split(","))) for row in rows]):
        assert list(pairs.closest_first(boxes)) == sorted(approaches.every_pair(boxes))
