"""Two tangles, and the routes from each component to those before it: four, but for once."""

from functools import partial
from itertools import islice
from math import cos, sin, sqrt

from twostars.frames import XY, Dots, Frame, Line, Trace, path
from twostars.lib.search import breadth_first
from twostars.words import clipped

from .solution import Joining, Wiring, far_side, joinings

GOLDEN_ANGLE = 2.39996
FEW = 60  # with at most so many components, every wire is drawn
MOST = 800  # dots for a group


def trace(wiring: Wiring, part: int) -> Trace:
    far = far_side(wiring)
    cut = [(a, b) for a in wiring if a in far for b in wiring[a] if b not in far]
    near_places, far_places = _disc(wiring, far, cut[0][1], 0), _disc(wiring, far, cut[0][0], 900)
    places = near_places | far_places
    drawn = [*islice(near_places, MOST), *islice(far_places, MOST)]
    few = len(wiring) <= FEW
    wires = [
        Line([places[a], places[b]], "dim") for a in wiring for b in wiring[a] if few and a < b
    ]
    earlier = {next(iter(wiring))}

    def frame(joining: Joining) -> Frame:
        routes = [Line([places[a], places[b]], "hot") for a, b in sorted(joining.flow)[:200]]
        dots = [
            Dots([places[name] for name in drawn if name not in earlier], "dim", "to come"),
            Dots([places[name] for name in drawn if name in earlier], "blue", "earlier"),
            Dots([places[joining.name]], "hot", "this component", [clipped(joining.name)]),
        ]
        name = clipped(joining.name)
        caption = (
            f"Four separate routes join {name} to the earlier components: no cut lies between."
        )
        if joining.side:
            caption = (
                f"Only three separate routes join {name} to the earlier ones: here is the cut."
            )
        return Frame(caption, [path("The components", wires + routes, dots, ruled=False)])

    for number, joining in enumerate(joinings(wiring)):
        if joining.side or number < 20 or number % (len(wiring) // 100 + 1) == 0:
            yield partial(frame, joining)
        earlier.add(joining.name)
    one, other = len(near_places), len(far_places)
    groups = [
        Dots([*islice(near_places.values(), MOST)], "blue", f"a group of {one:,}"),
        Dots([*islice(far_places.values(), MOST)], "green", f"a group of {other:,}"),
    ]
    wires += [Line([places[a], places[b]], "gold", clipped(f"{b}/{a}")) for a, b in cut]
    closing = f"Cutting three wires leaves {one:,} × {other:,} = {one * other:,}."
    yield Frame(closing, [path("The components", wires, groups, ruled=False)], one * other)


def _disc(wiring: Wiring, far: set[str], centre: str, x: int) -> dict[str, XY]:
    """The group of one component, laid out round it as the seeds of a sunflower."""
    steps = breadth_first([centre], lambda at: [n for n in wiring[at] if (n in far) == (at in far)])
    group = [step.state for step in steps]
    places: dict[str, XY] = {}
    for index, name in enumerate(group):
        radius, angle = 400 * sqrt((index + 0.5) / len(group)), index * GOLDEN_ANGLE
        places[name] = x + round(radius * cos(angle)), round(radius * sin(angle))
    return places
