"""Four sensors that just miss one place from four sides, and others that share their beacons.

With few sensors that place is near the origin, where a scan of the rows soon meets it.
"""

from itertools import islice
from random import Random

from twostars.lib.idioms import sign
from twostars.lib.intervals import merged
from twostars.lib.points import CORNERS, Point
from twostars.making import lines, retry

from .meta import META
from .solution import Sensor, beacons_on, strips

ROW, MOST = META.defaults(1)["row"], META.defaults(2)["most"]


def generate(rng: Random, size: int, rare: bool) -> str:
    low, high = (10, 60) if size < 16 else (MOST // 8, MOST * 7 // 8)
    gap = Point(0 if rare else rng.randint(low, high), rng.randint(low, high))
    sensors = retry(
        lambda: _enclosing(rng, gap), lambda found: _consistent(found) and _usual(found)
    )
    beacons = [sensor.beacon for sensor in sensors]

    def another() -> Sensor:
        at = Point(rng.randint(0, MOST), rng.randint(0, MOST))
        return Sensor(at, min(beacons, key=at.distance))

    def fits(new: Sensor) -> bool:
        clear = new.reach < new.at.distance(gap)
        return clear and _consistent([*sensors[: len(beacons)], new]) and _usual([*sensors, new])

    while len(sensors) < size:
        sensors.append(retry(another, fits, 20_000))
    rng.shuffle(sensors)
    return lines(
        f"Sensor at x={x}, y={y}: closest beacon is at x={bx}, y={by}"
        for (x, y), (bx, by) in sensors
    )


def _enclosing(rng: Random, gap: Point) -> list[Sensor]:
    """A sensor past the middle of a quadrant covers all of it."""
    sensors = []
    for dx, dy in CORNERS:
        width, height = (MOST - at if way > 0 else at for at, way in zip(gap, (dx, dy)))
        if width:
            a, b = (rng.randint(side // 2 + 1, side * 2 // 3) for side in (width, height))
            at, across = gap + Point(dx * a, dy * b), rng.randrange(a + b)
            sensors.append(Sensor(at, at + Point(dx * across, dy * (a + b - 1 - across))))
    index = max(
        range(len(sensors)), key=lambda i: (bool(span := sensors[i].on_row(ROW)), span.high)
    )
    if span := sensors[index].on_row(ROW):
        sensors[index] = sensors[index]._replace(beacon=Point(span.high, ROW))
    return sensors


def _consistent(sensors: list[Sensor]) -> bool:
    """Whether each sensor's beacon is nearer to it than any other is."""
    beacons = {sensor.beacon for sensor in sensors}
    return all(s.at.distance(other) > s.reach for s in sensors for other in beacons - {s.beacon})


def _usual(sensors: list[Sensor]) -> bool:
    return len(beacons_on(sensors, ROW)) == len(merged(s.on_row(ROW) for s in sensors)) == 1


def rarity(sensors: list[Sensor]) -> str | None:
    if not _usual(sensors):
        return "a counted row that is not one stretch with one beacon"
    if not _consistent(sensors):
        return "a sensor with another beacon as near as its own"
    if not all(0 <= value <= MOST for sensor in sensors for value in sensor.at):
        return "a sensor outside the search area"
    free = list(islice((point for _, points in strips(sensors, MOST) for point in points), 2))
    if len(free) != 1:
        return "a search area without exactly one free place"
    sides = {
        (sign(sensor.at.x - free[0].x), sign(sensor.at.y - free[0].y))
        for sensor in sensors
        if sensor.at.distance(free[0]) == sensor.reach + 1
    }
    return None if sides >= set(CORNERS) else "a free place that is not between four sensors' edges"
