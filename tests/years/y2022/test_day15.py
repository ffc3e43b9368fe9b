from itertools import pairwise, product
from random import Random

from tests.support import Trial
from twostars.lib.points import Point
from twostars.years.y2022.day15_beacon_exclusion_zone.solution import Sensor, part1, strips


def covered(sensors, x, y):
    return any(
        abs(x - sx) + abs(y - sy) <= abs(bx - sx) + abs(by - sy) for (sx, sy), (bx, by) in sensors
    )


def ruled_out(sensors, row):
    """Coverage changes only at a sensor's ends, so one look settles each stretch between them."""
    spares = [(x, abs(bx - x) + abs(by - y) - abs(row - y)) for (x, y), (bx, by) in sensors]
    cuts = sorted(cut for x, spare in spares for cut in (x - spare, x + spare + 1))
    total = sum(high - low for low, high in pairwise(cuts) if covered(sensors, low, row))
    return total - len({beacon for _, beacon in sensors if beacon[1] == row})


TRIAL = Trial(
    part1=ruled_out,
    sizes=[4, 5, 8, 15],
    params=lambda rng, part: {} if part == 1 else {"most": rng.randint(60, 200)},
)


def test_small_fields_agree_with_a_look_at_every_place():
    rng = Random(15)
    for _ in range(300):
        points = [Point(rng.randint(-3, 10), rng.randint(-3, 10)) for _ in range(rng.randint(1, 6))]
        sensors = [Sensor(at, at + Point(rng.randint(-3, 3), rng.randint(-3, 3))) for at in points]
        most = rng.randint(0, 8)
        free = [at for at in product(range(most + 1), repeat=2) if not covered(sensors, *at)]
        assert sorted(at for _, found in strips(sensors, most) for at in found) == free
        row = {(x, most) for x in range(-10, 18) if covered(sensors, x, most)}
        assert part1(sensors, row=most) == len(row - {beacon for _, beacon in sensors})
