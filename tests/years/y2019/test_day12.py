from itertools import permutations

from tests.support import Trial


def energy(scan, *, steps):
    moons = [(list(place), [0, 0, 0]) for place in zip(*scan)]
    for _ in range(steps):
        for (place, speed), (other, _) in permutations(moons, 2):
            for k in range(3):
                speed[k] += (other[k] > place[k]) - (other[k] < place[k])
        for place, speed in moons:
            place[:] = map(sum, zip(place, speed))
    return sum(sum(map(abs, place)) * sum(map(abs, speed)) for place, speed in moons)


TRIAL = Trial(
    energy, sizes=[10, 16, 30], params=lambda rng, part: {"steps": 25} if part == 1 else {}
)
