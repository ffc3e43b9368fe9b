"""The tree, with COM at the top: counted ring by ring, and then crossed from YOU to SAN."""

from collections import defaultdict
from functools import partial

from twostars.frames import XY, Dots, Frame, Line, Panel, Trace, path
from twostars.words import plural

from .solution import ROOT, Orbits, rings, route


def trace(orbits: Orbits, part: int) -> Trace:
    levels = list(rings(orbits))
    places, branches = _layout(orbits, levels)

    def picture(named: list[str], marked: Dots, *lines: Line) -> list[Panel]:
        landmarks = Dots([places[name] for name in named], "gold", names=named)
        return [path("The orbits", [*branches, *lines], [landmarks, marked], ruled=False)]

    def counted(depth: int, total: int) -> Frame:
        ring = levels[depth]
        caption = f"Depth {depth:,} has {plural(len(ring), 'object')}: "
        marked = Dots([places[name] for name in ring[:300]], "hot", "this depth")
        return Frame(f"{caption}{plural(total, 'orbit')} so far.", picture([ROOT], marked))

    def crossed(way: list[str], count: int) -> Frame:
        trail = Line([places[name] for name in way[: count + 1]][-1_000:], "blue", "the route")
        panels = picture([ROOT, "YOU", "SAN"], Dots([places[way[count]]], "hot", "now"), trail)
        return Frame(f"After {plural(count, 'transfer')}, you orbit {way[count]}.", panels)

    if part == 1:
        total = 0
        for depth, ring in enumerate(levels):
            total += depth * len(ring)
            yield partial(counted, depth, total)
        closing = f"The map holds {plural(total, 'orbit')}, direct and indirect."
        yield counted(depth, total)._replace(caption=closing, answer=total)
    else:
        way = route(orbits)
        yield from (partial(crossed, way, count) for count in range(len(way) - 1))
        yield crossed(way, len(way) - 1)._replace(answer=len(way) - 1)


def _layout(orbits: Orbits, levels: list[list[str]]) -> tuple[dict[str, XY], list[Line]]:
    """Each branch has a column of its own, and its first satellite carries it on."""
    satellites = defaultdict(list)
    for satellite, centre in orbits.items():
        satellites[centre].append(satellite)
    leaves = len(orbits.keys() - satellites.keys())
    gap = max(1, round(1.3 * len(levels) / leaves))
    places: dict[str, XY] = {}
    branches: list[Line] = []
    waiting = [(ROOT, 0)]
    while waiting:
        name, depth = waiting.pop()
        x = gap * len(branches)
        start: list[XY] = [places[orbits[name]], (x, depth - 1)] if depth else [(x, 0)]
        places[name] = x, depth
        while satellites[name]:
            name, *others = satellites[name]
            depth += 1
            places[name] = x, depth
            waiting += [(other, depth) for other in others]
        branches.append(Line([*start, (x, depth)], "dim"))
    return places, branches[:300]
