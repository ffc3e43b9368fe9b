from collections.abc import Iterator

from twostars.lib.points import Point
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import Sensor, frequency


def row_by_row(sensors: list[Sensor], *, most: int) -> int:
    diamonds = [(*sensor.at, sensor.reach) for sensor in sensors]

    def free() -> Iterator[Point]:
        for row in tracked(range(most + 1)):
            spans = [(x - n, x + n) for x, y, reach in diamonds if (n := reach - abs(row - y)) >= 0]
            start = 0
            for low, high in [*sorted(spans), (most + 1, most + 1)]:
                if low > start:
                    yield from (Point(x, row) for x in range(start, min(low, most + 1)))
                start = max(start, high + 1)

    return frequency(free())


APPROACHES = (
    Approach(
        "rows",
        "Scan every row",
        "O(rows × n log n)",
        "Does part 1's work on each of four million rows, looking for a gap.",
        part2=row_by_row,
    ),
)
