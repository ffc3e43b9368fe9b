import re
from itertools import product
from random import Random

import pytest

from tests.support import Trial
from twostars import TooLarge, catalog, generate, solve
from twostars.years.y2018.day23_experimental_emergency_teleportation import (
    approaches,
    regions,
    searching,
    swarm,
)

ID = "2018/23"
TRIAL = Trial(sizes=(2, 3, 5, 8, 12))


def text(*bots):
    return "".join(f"pos=<{x},{y},{z}>, r={r}\n" for x, y, z, r in bots)


def test_regions_know_their_whole_number_points():
    rng, empty = Random(1), 0
    points = {p: swarm.reach((*p, 0)) for p in product(range(-5, 6), repeat=3)}
    for _ in range(150):
        centre = swarm.reach((*rng.choices(range(-2, 3), k=3), 0))
        region = tuple(limit + rng.choice((-1, 0, 1, 1, 2, 3)) for limit in centre)
        inside = [p for p, at in points.items() if all(map(int.__le__, at, region))]
        if inside:
            assert regions.tightened(region) == tuple(map(max, zip(*map(points.get, inside))))
            assert regions.distance(region) == min(sum(map(abs, p)) for p in inside)
        else:
            assert regions.tightened(region) is None
            empty += 1
    assert 20 < empty < 130


@pytest.mark.parametrize("easy", [0, searching.EASY])
def test_scattered_bots_agree_with_trying_every_point(monkeypatch, easy):
    monkeypatch.setattr(searching, "EASY", easy)
    rng = Random(2)
    for _ in range(150):
        count = rng.randint(1, 9)
        bots = text(*((*rng.choices(range(-3, 4), k=3), rng.randint(0, 5)) for _ in range(count)))
        assert solve(ID, 2, bots) == solve(ID, 2, bots, approach="every-point"), bots


def test_a_swarm_too_large_to_keep_every_set():
    bots = generate(ID, size=60)
    assert solve(ID, 2, bots * 70) == solve(ID, 2, bots)


def test_every_point_has_a_limit(monkeypatch):
    monkeypatch.setattr(approaches, "MEASURED", approaches.MEASURED._replace(most=5_000))
    with pytest.raises(TooLarge, match="5,000 distances"):
        solve(ID, 2, generate(ID), approach="every-point")


@pytest.mark.parametrize("size", [2, 3, 12, 13, 40, 120])
def test_the_most_spanned_distance_is_the_answer_to_a_generated_input(size):
    for seed in range(4):
        made = generate(ID, size=size, seed=seed)
        bots = [list(map(int, re.findall(r"-?\d+", line))) for line in made.splitlines()]
        spans = [(sum(map(abs, at)) - r, sum(map(abs, at)) + r) for *at, r in bots]
        starts = sorted(max(0, low) for low, _ in spans)
        most = max(starts, key=lambda d: sum(low <= d <= high for low, high in spans))
        half_open = max(starts, key=lambda d: sum(low <= d < high for low, high in spans))
        assert solve(ID, 2, made) == str(most) == str(half_open) != "0"


@pytest.mark.parametrize(
    ("bots", "says"),
    [
        ([(9, 0, 0, 1), (0, 9, 0, 2)], "nearly all"),
        ([(9, 9, 9, 1), (9, 9, 9, 2)], "more than one"),
        ([(2, 0, 0, 2), (-3, 0, 0, 3)], "not far out"),
        ([(7, 5, 5, 2), (2, 5, 5, 3)], "most ranges span"),
        ([(7, 1, 2, 4), (-2, 1, 2, 5), (2, -2, 2, 4)], "finer grids"),
    ],
)
def test_rarity_names_what_a_swarm_lacks(bots, says):
    assert says in catalog.generator(catalog.find(ID)).rarity(bots)


@pytest.mark.parametrize("copies", [1, 70])
def test_a_ceiling_lies_between_the_best_point_and_the_bots_that_touch(copies):
    rng, lowered = Random(5), 0
    bots = [(*rng.choices(range(-9, 10), k=3), rng.randint(0, 12)) for _ in range(40)]
    crowd = swarm.Swarm(bots * copies)

    def gap(one, other):
        return sum(abs(one[axis] - other[axis]) for axis in range(3))

    for _ in range(25):
        centre, radius = rng.choices(range(-5, 6), k=3), rng.randint(0, 4)
        box = product(*(range(n - radius, n + radius + 1) for n in centre))
        best = max(sum(gap(p, b) <= b[3] for b in bots) for p in box if gap(p, centre) <= radius)
        region = swarm.reach((*centre, radius))
        touching = crowd.touching(region).bit_count()
        assert best * copies <= crowd.ceiling(region) <= touching
        lowered += crowd.ceiling(region) < touching
    assert lowered > 5


def test_the_closer_bound_spares_most_regions_of_a_scattered_swarm(monkeypatch):
    rng, size = Random(1), 10**8
    bots = [
        (*rng.choices(range(-size, size), k=3), rng.randrange(size // 2, size)) for _ in range(300)
    ]
    closer = list(searching.search(bots))
    monkeypatch.setattr(searching, "EASY", searching.REGIONS.most)
    plain = list(searching.search(bots))
    assert closer[-1][:2] == plain[-1][:2]
    assert len(closer) < len(plain) / 2
