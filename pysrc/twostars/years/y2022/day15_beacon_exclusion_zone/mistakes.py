from twostars.lib.intervals import Span, merged
from twostars.spec import mistake

from .solution import Sensor, beacons_on, part1, part2


@mistake(part=1)
def beacon_taken_off_for_each_sensor(sensors: list[Sensor], *, row: int) -> int:
    """You get this if a beacon on the row is taken off once for every sensor that reports it."""
    reports = sum(sensor.beacon.y == row for sensor in sensors)
    return part1(sensors, row=row) + len(beacons_on(sensors, row)) - reports


@mistake(part=1)
def row_cut_short(sensors: list[Sensor], *, row: int) -> int:
    """You get this if the row stops at the outermost sensor or beacon. Sensors reach further."""
    xs = [point.x for sensor in sensors for point in sensor]
    covered = merged(sensor.on_row(row) & Span(min(xs), max(xs)) for sensor in sensors)
    return sum(span.size for span in covered) - len(beacons_on(sensors, row))


@mistake(part=2)
def frequency_overflows(sensors: list[Sensor], *, most: int) -> int:
    """You get this if the frequency is worked out in signed 32-bit integers."""
    return (part2(sensors, most=most) + 2**31) % 2**32 - 2**31
