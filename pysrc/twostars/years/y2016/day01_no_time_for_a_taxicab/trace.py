"""The walk, drawn a leg at a time."""

from functools import partial

from twostars.frames import Dots, Frame, Line, Panel, Trace, path
from twostars.lib.points import COMPASS, ORIGIN, Point
from twostars.lib.points import corners as box
from twostars.words import brief, plural

from .solution import Turns, corners, first_repeat, legs, stops


def trace(turns: Turns, part: int) -> Trace:
    route = [ORIGIN, *stops(turns)] if part == 1 else _until_the_crossing(turns)

    def map_of(stop: int, lines: list[Line], mark: Dots) -> list[Panel]:
        low, high = box(route[: stop + 1])
        bounds = low.x - 3, low.y - 3, high.x + 3, high.y + 3
        return [path("The streets", lines, [Dots([ORIGIN], "good", "start"), mark], bounds=bounds)]

    def frame(index: int, heading: Point) -> Frame:
        (turn, blocks), start, stop = turns[index], route[index], route[index + 1]
        walked = plural(stop.distance(start), "block")
        lines = [Line(route[max(0, index - 1_000) : index + 1], "blue"), Line([start, stop], "hot")]
        caption = f"{turn}{brief(blocks)}: turn, and walk {walked} {COMPASS[heading]}."
        return Frame(caption, map_of(index + 1, lines, Dots([stop], "hot", "you")))

    for index, (heading, _) in zip(range(len(route) - 1), legs(turns)):
        yield partial(frame, index, heading)
    end = route[-1]
    direct = Line([ORIGIN, (end.x, 0), end], "gold", "a shortest way")
    what = "The walk ends" if part == 1 else "The walk first meets itself"
    panels = map_of(
        len(route), [Line(route[-1_000:], "blue", "the walk"), direct], Dots([end], "gold", "goal")
    )
    yield Frame(f"{what} {plural(end.distance(), 'block')} from the start.", panels, end.distance())


def _until_the_crossing(turns: Turns) -> list[Point]:
    crossing, route, passes = first_repeat(corners(turns)), [ORIGIN], 0
    for stop in stops(turns):
        start = route[-1]
        on_leg = start.distance(crossing) + stop.distance(crossing) == start.distance(stop)
        passes += on_leg and start != crossing
        if passes == (1 if crossing == ORIGIN else 2):
            break
        route.append(stop)
    return [*route, crossing]
