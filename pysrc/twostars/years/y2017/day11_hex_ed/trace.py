"""The child's trail, and the ring of hexagons that are as far off as the answer so far."""

from functools import partial
from math import sqrt

from twostars.frames import XY, Dots, Frame, Line, Panel, Tone, Trace, path
from twostars.words import plural

from .solution import STEPS, Hexagon, distance, walk

POINTS = 600  # of the trail


def trace(steps: list[str], part: int) -> Trace:
    trail, measured = [(0, 0)], (0, 0)

    def picture(tone: Tone) -> list[Panel]:
        reach = distance(measured)
        corners = [_xy((q * reach, r * reach)) for q, r in STEPS.values()]
        thinned = [*trail[:: -(-len(trail) // POINTS)], trail[-1]]
        lines = [
            Line([*corners, corners[0]], "violet", f"{plural(reach, 'step')} from the start"),
            Line(list(map(_xy, thinned)), "blue", "the trail"),
        ]
        dots = [Dots([(0, 0)], "solid", "the start")]
        if part == 2:
            dots.append(Dots([_xy(measured)], "gold", "the furthest"))
        dots.append(Dots([_xy(trail[-1])], tone, "the child"))
        edge = 1 + max(map(distance, thinned))
        return [path("The walk", lines, dots, bounds=(-edge, -edge, edge, edge), ruled=False)]

    def frame(step: str) -> Frame:
        away = plural(distance(trail[-1]), "step")
        return Frame(f"After “{step}”, the child is {away} from the start.", picture("hot"))

    for step, here in zip(steps, walk(steps)):
        trail.append(here)
        measured = here if part == 1 else max(measured, here, key=distance)
        yield partial(frame, step)
    answer = distance(measured)
    caption = f"The child {'ends' if part == 1 else 'was at most'} {plural(answer, 'step')} away."
    yield Frame(caption, picture("gold" if part == 1 else "hot"), answer)


def _xy(hexagon: Hexagon) -> XY:
    q, r = hexagon
    return round(q * sqrt(3) / 2, 1), r + q / 2
