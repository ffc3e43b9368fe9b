"""The moons with their trails; then each axis, from its start to its turn and back."""

from collections import deque
from functools import partial
from itertools import islice
from math import lcm

from twostars.frames import Dots, Frame, Item, Line, Panel, Tone, Trace, path, series, table
from twostars.progress import counted
from twostars.words import plural

from .approaches import states
from .gravity import Axis, after
from .meta import PLAIN_STEPS
from .solution import Scan, energies, periods

TONES: list[Tone] = ["blue", "green", "violet", "hot"] * 5
SPAN = 40  # steps in view


def trace(scan: Scan, part: int, *, steps: int = 0) -> Trace:
    return _orbits(scan, steps) if part == 1 else _cycles(scan)


def _orbits(scan: Scan, steps: int) -> Trace:
    PLAIN_STEPS.check(steps)
    trail: deque[tuple[Axis, ...]] = deque(maxlen=SPAN // 2)

    def frame(step: int, last: bool = False) -> Frame:
        ways = list(zip(*(zip(x[0], y[0]) for x, y, _ in trail)))
        lines = [Line(way, tone) for way, tone in zip(ways, TONES)]
        dots = [Dots(way[-1:], TONES[n], names=[str(n + 1)]) for n, way in enumerate(ways)]
        moons = energies(trail[-1])
        rows: list[list[Item]] = [[n, p, k, f"{p * k:,}"] for n, (p, k) in enumerate(moons, 1)]
        total = sum(p * k for p, k in moons)
        panels = [
            path("Seen along z", lines, dots),
            table("Energy", ["Moon", "Potential", "Kinetic", "Product"], rows),
        ]
        caption = f"After {plural(step, 'step')}, the total energy is {total:,}."
        return Frame(caption, panels, total if last else None)

    for step, state in enumerate(counted(zip(*map(states, scan)), steps + 1)):
        trail.append(state)
        yield partial(frame, step)
    yield frame(steps, last=True)


def _cycles(scan: Scan) -> Trace:
    lengths = periods(scan)
    rows: list[list[Item]] = []

    def panels(lines: list[Line], name: str) -> list[Panel]:
        chart = series(f"The moons' {name}", lines, axes=("steps from here", name))
        return [chart, table("Cycles", ["Axis", "Steps"], rows)]

    for name, start, length in zip("xyz", scan, lengths):
        rows.append([name, "?"])
        opening = _mirrored(start)
        onward = [line._replace(points=line.points[SPAN:]) for line in opening]
        yield Frame(f"Along {name}, the moons start from rest.", panels(onward, name))
        if length % 2 == 0 and not any((turn := after(start, length // 2))[1]):
            caption = f"At step {length // 2:,} they rest again, and begin to retrace their way."
            yield Frame(caption, panels(_mirrored(tuple(turn[0])), name))
        rows[-1] = [name, f"{length:,}"]
        yield Frame(f"At step {length:,}, {name} is as it began.", panels(opening, name))
    answer = lcm(*lengths)
    rows.append(["all", (f"{answer:,}", "gold")])
    caption = f"The three cycles first end together after {plural(answer, 'step')}."
    yield Frame(caption, panels(opening, "z"), answer)


def _mirrored(rest: tuple[int, ...]) -> list[Line]:
    """The places before and after a moment of rest."""
    ways = zip(*(places for places, _ in islice(states(rest), SPAN)))
    return [Line(list(enumerate(way[::-1] + way, -SPAN)), tone) for way, tone in zip(ways, TONES)]
