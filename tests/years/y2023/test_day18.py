from itertools import accumulate, pairwise
from random import Random

from tests.support import Trial
from twostars.lib.points import Point
from twostars.years.y2023.day18_lavaduct_lagoon.flooding import between_corners
from twostars.years.y2023.day18_lavaduct_lagoon.generate import rarity
from twostars.years.y2023.day18_lavaduct_lagoon.solution import Plan, capacity, is_simple


def by_rays(moves):
    """Each block of like squares is on the trench, or has an odd number of walls to its west."""
    loop = list(accumulate(moves, initial=moves[0] * 0))
    sides = [sorted(side) for side in pairwise(loop)]
    xs, ys = (sorted({at + more for at in axis for more in (0, 1)}) for axis in zip(*loop))
    return sum(
        (right - x) * (below - y)
        for x, right in pairwise(xs)
        for y, below in pairwise(ys)
        if any(a.x <= x <= b.x and a.y <= y <= b.y for a, b in sides)
        or sum(a.x < x and a.y <= y < b.y for a, b in sides) % 2
    )


TRIAL = Trial(lambda plan: by_rays(plan.written), lambda plan: by_rays(plan.coded))


def test_the_shoelace_is_used_only_where_it_agrees_with_a_flood():
    rng, simple = Random(0), 0
    for _ in range(400):
        xs, ys = (rng.choices(range(6), k=4) for _ in "xy")
        turns = [Point(x, y) for i, y in enumerate(ys) for x in (xs[i - 1], xs[i])]
        loop = [*turns, turns[0]]
        simple += is_simple(loop)
        assert capacity(loop) == between_corners(loop), loop
    assert 0 < simple < 400


def test_a_plan_that_closes_in_one_part_only_is_rare():
    plan = Plan([Point(2, 0), Point(0, 2), Point(-2, 0), Point(0, -2)], [Point(2, 0)] * 4)
    assert rarity(plan) == "a trench that does not close"
