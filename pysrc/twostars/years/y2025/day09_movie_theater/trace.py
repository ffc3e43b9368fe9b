"""The loop to scale, with each corner's best rectangle beside the largest so far."""

from functools import partial

from twostars.frames import XY, Dots, Frame, Line, Panel, Tone, Trace, path
from twostars.lib.points import Point, corners
from twostars.words import brief, plural

from .solution import Rectangle, anywhere, inside


def trace(tiles: list[Point], part: int) -> Trace:
    low, high = corners(tiles)
    side = max(high - low)
    scale = 1 + side // 1_000

    def placed(points: list[Point]) -> list[XY]:
        return [((x - low.x) // scale, (y - low.y) // scale) for x, y in points]

    def outline(rectangle: Rectangle, tone: Tone, label: str) -> Line:
        _, one, other = rectangle
        around = [one, Point(one.x, other.y), other, Point(other.x, one.y), one]
        return Line(placed(around), tone, label)

    loop = Line(placed([*tiles, tiles[0]]), "green", "the loop")

    def picture(marked: Rectangle, *outlines: Line) -> list[Panel]:
        reds = Dots(placed(list(marked[1:])), "hot", "its red corners")
        return [path("The floor", [loop, *outlines], [reds], ruled=scale == 1)]

    def sides(rectangle: Rectangle) -> str:
        size, one, other = rectangle
        width, height = (brief(abs(length) + 1) for length in one - other)
        return f"{width} × {height} = {plural(size, 'tile')}"

    def frame(now: Rectangle, best: Rectangle) -> Frame:
        way = "across the floor" if part == 1 else "downwards within the loop"
        outlines = outline(best, "gold", "largest so far"), outline(now, "hot", "this rectangle")
        return Frame(f"From {now[1]}, the best {way} has {sides(now)}.", picture(now, *outlines))

    best = 0, low, low
    for rectangle in (anywhere if part == 1 else inside)(tiles):
        best = max(best, rectangle)
        yield partial(frame, rectangle, best)
    closing = f"The largest rectangle, from {best[1]} to {best[2]}, has {sides(best)}."
    yield Frame(closing, picture(best, outline(best, "gold", "the largest")), best[0])
