from itertools import count
from random import Random

import pytest

from tests.support import Trial
from twostars.errors import NoAnswer
from twostars.years.y2017.day13_packet_scanners import solution


def catching(layers, delay):
    for depth, reach in layers:
        trip = [*range(reach), *range(reach - 2, 0, -1)]
        if trip[(delay + depth) % len(trip)] == 0:
            yield depth, reach


def wait(layers):
    return next(delay for delay in count() if not any(catching(layers, delay)))


TRIAL = Trial(lambda layers: sum(d * r for d, r in catching(layers, 0)), wait, sizes=(2, 3, 6, 16))


def test_scanners_that_the_wheel_has_no_room_for(monkeypatch):
    monkeypatch.setattr(solution, "ROOM", 3)
    rng = Random(13)
    for _ in range(50):
        layers = [solution.Layer(depth, rng.randint(4, 12)) for depth in rng.sample(range(40), 5)]
        assert solution.part2(layers) == wait(layers)
    with pytest.raises(NoAnswer):
        solution.part2([solution.Layer(depth, 3) for depth in range(4)])
