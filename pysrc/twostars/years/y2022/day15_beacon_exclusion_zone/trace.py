"""The sensors' diamonds: what each covers of one row, then the strips between their edges."""

from collections.abc import Sequence

from twostars.frames import XY, Dots, Frame, Line, Panel, Tone, Trace, path
from twostars.lib.intervals import Span, merged
from twostars.lib.points import SIDES, Point, corners
from twostars.words import brief, plural

from .solution import Sensor, beacons_on, part1, part2, strips

MOST_DRAWN = 60


class Map:
    """The diamonds, in a view that holds still."""

    def __init__(self, sensors: list[Sensor], *wanted: Point):
        self._sensors = sensors[:MOST_DRAWN]
        tips = [tip for sensor in sensors for tip in _diamond(sensor)]
        self._origin, far = corners([*tips, *wanted])
        self._side = max(1, *(far - self._origin))
        right, bottom = self._scaled([far])[0]
        self._bounds = 0, 0, right, bottom

    def line(self, points: Sequence[Point], tone: Tone, label: str = "") -> Line:
        return Line(self._scaled(points), tone, label)

    def dots(self, points: Sequence[Point], tone: Tone, label: str) -> Dots:
        return Dots(self._scaled(points), tone, label)

    def panel(self, lines: Sequence[Line], dots: Sequence[Dots] = ()) -> Panel:
        outlines = [self.line(_diamond(sensor), "dim") for sensor in self._sensors]
        centres = self.dots([sensor.at for sensor in self._sensors], "blue", "sensor")
        lines, dots = [*outlines, *lines], [centres, *dots]
        return path("The sensors' reach", lines, dots, bounds=self._bounds, ruled=False)

    def _scaled(self, points: Sequence[Point]) -> list[XY]:
        shifted = (point - self._origin for point in points)
        return [(1_000 * x // self._side, 1_000 * y // self._side) for x, y in shifted]


def trace(sensors: list[Sensor], part: int, **parameters: int) -> Trace:
    return _row(sensors, **parameters) if part == 1 else _strips(sensors, **parameters)


def _row(sensors: list[Sensor], row: int) -> Trace:
    view, covered = Map(sensors, Point(sensors[0].at.x, row)), list[Span]()
    xs = [tip.x for sensor in sensors for tip in _diamond(sensor)]
    guide = view.line([Point(min(xs), row), Point(max(xs), row)], "violet", "the row")
    for number, sensor in enumerate(sensors, 1):
        span = sensor.on_row(row)
        covered = merged([*covered, span])
        bars = [view.line([Point(x, row) for x in piece], "gold") for piece in covered]
        bars[:1] = [bar._replace(label="covered on the row") for bar in bars[:1]]
        caption = f"Sensor {number} covers {plural(span.size, 'place')} of row {row:,}"
        caption += f". In all, {brief(sum(piece.size for piece in covered))} are covered."
        current = view.line(_diamond(sensor), "hot", "this sensor")
        yield Frame(caption, [view.panel([guide, current, *bars])])
    beacons, answer = sorted(beacons_on(sensors, row)), part1(sensors, row=row)
    closing = f"Less {plural(len(beacons), 'known beacon')}, that rules out {brief(answer)}."
    yield Frame(closing, [view.panel(bars, [view.dots(beacons, "hot", "beacon")])], answer)


def _strips(sensors: list[Sensor], most: int) -> Trace:
    answer = part2(sensors, most=most)
    box = [Point(0, 0), Point(most, 0), Point(most, most), Point(0, most), Point(0, 0)]
    view = Map(sensors, *box)
    area = view.line(box, "violet", "the search area")

    def across(u: int) -> list[Point]:
        near = max(0, u - most)
        return [Point(near, u - near), Point(u - near, near)]

    for strip, points in strips(sensors, most):
        if free := list(points):
            break
        outline = [*across(strip.low), *across(strip.high)[::-1], across(strip.low)[0]]
        caption = f"Where x + y is {strip}, the sensors cover everything."
        yield Frame(caption, [view.panel([area, view.line(outline, "hot", "this strip")])])
    x, y = free[0]
    closing = f"No sensor reaches x = {x:,}, y = {y:,}. Its frequency is {answer:,}."
    yield Frame(closing, [view.panel([area], [view.dots(free, "gold", "the beacon")])], answer)


def _diamond(sensor: Sensor) -> list[Point]:
    return [sensor.at + side * sensor.reach for side in (*SIDES, SIDES[0])]
