"""The spiral: in part 1 its rings up to the square, in part 2 the sums as they are written."""

from collections.abc import Iterator
from functools import partial

from twostars.frames import Dots, Frame, Item, Key, Line, Panel, Tone, Trace, path, table, window
from twostars.lib.points import EIGHT, ORIGIN, Point
from twostars.words import brief, plural

from .solution import place, sums

DRAWN = 14  # rings, spread evenly over those passed
KEY: Key = {"hot": "just written", "blue": "added up", "gold": "the answer"}


def trace(number: int, part: int) -> Trace:
    return _rings(number) if part == 1 else _sums(number)


def _rings(square: int) -> Trace:
    goal = place(square)
    outer = max(map(abs, goal))
    for ring in _growing(outer):
        caption = f"Ring {brief(ring)} ends on {brief(2 * ring + 1)}², square "
        caption += f"{brief((2 * ring + 1) ** 2)}, which is short of {brief(square)}."
        yield Frame(caption, [_spiral((2 * ring + 1) ** 2, home=False)])
    across, along = sorted(map(abs, goal), reverse=True)
    caption = (
        f"Square {brief(square)} lies on ring {brief(across)}, {brief(along)} from the middle of "
        f"its side: {plural(goal.distance(), 'step')} from square 1."
    )
    yield Frame(caption, [_spiral(square, home=True)], goal.distance())


def _growing(outer: int) -> Iterator[int]:
    ring = 1
    while ring < outer:
        yield ring
        ring += max(1, ring * outer.bit_length() // 40)


def _spiral(square: int, home: bool) -> Panel:
    end = place(square)
    outer = max(1, *map(abs, end))
    scale = -(-outer // DRAWN)

    def scaled(points: list[Point]) -> list[tuple[float, float]]:
        return [(round(x / scale, 2), round(y / scale, 2)) for x, y in points]

    lines = []
    for ring in range(outer, 0, -scale):
        start = (2 * ring - 1) ** 2
        turns = [start, start + 1, *range(start + 2 * ring, start + 8 * ring + 1, 2 * ring)]
        lines.append(Line(scaled([place(min(turn, square)) for turn in turns]), "dim"))
    if home:
        bend = Point(end.x, 0) if abs(end.x) == outer else Point(0, end.y)
        lines.append(Line(scaled([end, bend, ORIGIN]), "violet", "the way to square 1"))
    dots = [
        Dots([ORIGIN], "blue", names=["1"]),
        Dots(scaled([end]), "gold" if home else "hot", names=[brief(square)]),
    ]
    title = "The spiral" if scale == 1 else f"The spiral, one ring in {brief(scale)}"
    return path(title, lines, dots, ruled=False)


def _sums(bound: int) -> Trace:
    written: dict[Point, int] = {}

    def frame(point: Point) -> Frame:
        caption = f"Square {len(written):,} gets {brief(written[point])}"
        caption += ", the sum of its neighbours." if point != ORIGIN else " to start with."
        return Frame(caption, [_squares(written, point, "hot")])

    for point, value in sums():
        written[point] = value
        if value > bound:
            caption = f"Square {len(written):,} gets the first value above {brief(bound)}."
            yield Frame(caption, [_squares(written, point, "gold")], value)
            return
        yield partial(frame, point)


def _squares(written: dict[Point, int], latest: Point, tone: Tone) -> Panel:
    reach = max(2, *map(abs, latest))
    xs, ys = ([at - reach for at in window(2 * reach + 1, c + reach, 9)] for c in latest)
    tones: dict[Point, Tone] = dict.fromkeys(latest.around(EIGHT), "blue")
    tones[latest] = tone

    def item(point: Point) -> Item:
        return (brief(written[point]), tones.get(point, "plain")) if point in written else "·"

    rows = [[item(Point(x, y)) for x in xs] for y in ys]
    return table("The sums", map(str, xs), rows, key=KEY)
