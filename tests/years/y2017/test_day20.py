from collections import Counter
from random import Random

from tests.support import Trial
from twostars.years.y2017.day20_particle_swarm.solution import Axis, part2


def nearest(swarm, t=10**9):
    far = [sum(abs(2 * p + 2 * v * t + a * t * (t + 1)) for a, v, p in each) for each in swarm]
    return far.index(min(far))


def survivors(swarm):
    for _ in range(202):
        crowd = Counter(tuple(p for _, _, p in each) for each in swarm)
        swarm = [each for each in swarm if crowd[tuple(p for _, _, p in each)] == 1]
        swarm = [[(a, v + a, p + v + a) for a, v, p in each] for each in swarm]
    return len(swarm)


TRIAL = Trial(nearest, survivors)


def test_a_crowded_plane():
    rng = Random(20)
    for _ in range(30):
        axes = [Axis(*(rng.randint(-n, n) for n in (1, 2, 4))) for _ in range(16)]
        swarm = [(x, rng.choice(axes[:2]), Axis(0, 0, 0)) for x in axes]
        assert part2(swarm) == survivors(swarm)
