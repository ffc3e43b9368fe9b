from itertools import product
from random import Random

import pytest

from twostars import InputError, NoAnswer, generate, solve
from twostars.years.y2018.day23_experimental_emergency_teleportation import (
    regions,
    solution,
    swarm,
)

ID = "2018/23"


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


@pytest.mark.parametrize("easy", [0, solution.EASY])
def test_scattered_bots_agree_with_trying_every_point(monkeypatch, easy):
    monkeypatch.setattr(solution, "EASY", easy)
    rng = Random(2)
    for _ in range(150):
        count = rng.randint(1, 9)
        bots = text(*((*rng.choices(range(-3, 4), k=3), rng.randint(0, 5)) for _ in range(count)))
        assert solve(ID, 2, bots) == solve(ID, 2, bots, approach="every-point"), bots


def test_bots_on_opposite_sides_do_not_add_up():
    bots = text((10, 0, 0, 1), (-10, 0, 0, 1), (0, 10, 0, 1), (0, 0, 50, 2), (0, 0, 53, 1))
    assert solve(ID, 2, bots) == "52"


def test_ranges_that_meet_only_between_the_points():
    corners = [(10, 10, 10, 1), (11, 11, 10, 1), (11, 10, 11, 1), (10, 11, 11, 1)]
    assert solve(ID, 2, text(*corners)) == "31"


def test_numbers_past_64_bits():
    far = 10**25
    assert solve(ID, 2, text((far, -far, 0, 5), (far + 7, -far, 0, 2))) == str(2 * far + 5)


def test_a_swarm_too_large_to_keep_every_set():
    bots = generate(ID, size=60)
    assert solve(ID, 2, bots * 70) == solve(ID, 2, bots)


def test_a_tie_for_strongest_matters_only_if_the_counts_differ():
    assert solve(ID, 1, text((0, 0, 0, 3), (3, 0, 0, 3))) == "2"
    with pytest.raises(NoAnswer):
        solve(ID, 1, text((0, 0, 0, 3), (9, 0, 0, 3), (1, 0, 0, 1)))


def test_a_negative_radius_is_refused():
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text((0, 0, 0, 3), (1, 1, 1, -3)))
    assert refusal.value.line == 2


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
    closer = list(solution.search(bots))
    monkeypatch.setattr(solution, "EASY", solution.MOST_REGIONS)
    plain = list(solution.search(bots))
    assert closer[-1][:2] == plain[-1][:2]
    assert len(closer) < len(plain) / 2
