"""The second wire, laid leg by leg across the first."""

from functools import partial

from twostars.frames import Dots, Frame, Line, Panel, Trace, path
from twostars.lib.points import ORIGIN, Point, corners
from twostars.words import plural

from .solution import Crossing, Leg, Wires, best, crossings


def trace(wires: Wires, part: int) -> Trace:
    measure = Crossing.distance if part == 1 else Crossing.delay
    winner, found = best(wires, measure), list(crossings(wires))
    first, second = (_bends(wire) for wire in wires)
    low, high = corners(first + second)

    def picture(legs: int, met: list[Crossing]) -> Panel:
        lines = [
            Line(first, "blue", "first wire"),
            Line(second[: legs + 1], "green", "second wire"),
        ]
        dots = [
            Dots([crossing.point for crossing in met[-300:]], "hot", "crossings"),
            Dots([ORIGIN], "solid", "the port"),
            Dots([min(met, key=measure).point] if met else [], "gold", "the best"),
        ]
        return path("The panel", lines, dots, bounds=(*low, *high), ruled=False)

    def laid(legs: int, leg: Leg) -> Frame:
        met = [crossing for crossing in found if crossing.legs[1].before <= leg.before]
        caption = f"After {plural(legs, 'leg')}: {plural(len(met), 'crossing')}"
        caption += f", the best at {min(map(measure, met)):,}." if met else "."
        return Frame(caption, [picture(legs, met)])

    for legs, leg in enumerate(wires[1], 1):
        yield partial(laid, legs, leg)
    how = "from the port" if part == 1 else "along both wires together"
    caption = f"The best crossing is {plural(measure(winner), 'step')} {how}."
    yield Frame(caption, [picture(len(second), found), _ways(wires, winner, part)], measure(winner))


def _bends(wire: list[Leg]) -> list[Point]:
    return [ORIGIN, *(leg.end for leg in wire)]


def _ways(wires: Wires, winner: Crossing, part: int) -> Panel:
    goal = winner.point
    ways = [[*_bends(wire[: wire.index(leg)]), goal] for wire, leg in zip(wires, winner.legs)]
    lines = [Line(ways[0], "blue"), Line(ways[1], "green")]
    if part == 1:
        lines = [Line([ORIGIN, (goal.x, 0), goal], "violet")]
    dots = [Dots([ORIGIN], "solid", "the port"), Dots([goal], "gold", "the crossing")]
    return path("From the port to the crossing", lines, dots, ruled=False)
