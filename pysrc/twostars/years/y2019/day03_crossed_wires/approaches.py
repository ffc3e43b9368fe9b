from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.idioms import sign
from twostars.lib.points import ORIGIN, Point
from twostars.progress import share, tracked
from twostars.spec import Approach

from .meta import POINTS
from .solution import NO_CROSSING, Leg, Wires


def points(wire: list[Leg]) -> Iterator[tuple[int, int]]:
    """Where the wire is after each step."""
    POINTS.check(sum(leg.start.distance(leg.end) for leg in wire))
    for leg in tracked(wire):
        (x, y), (dx, dy) = leg.start, map(sign, leg.end - leg.start)
        for step in range(1, leg.start.distance(leg.end) + 1):
            yield x + dx * step, y + dy * step


def meetings(wires: Wires) -> list[tuple[int, int]]:
    """The distance and the delay of each."""
    steps: dict[tuple[int, int], int] = {}
    with share(0, 0.6):
        for step, point in enumerate(points(wires[0]), 1):
            steps.setdefault(point, step)
    steps.pop(ORIGIN, None)
    with share(0.6, 1):
        second = enumerate(points(wires[1]), 1)
        found = [(Point(*at).distance(), steps[at] + step) for step, at in second if at in steps]
    if not found:
        raise NoAnswer(NO_CROSSING)
    return found


APPROACHES = (
    Approach(
        "every-point",
        "List every point",
        "O(steps)",
        "Notes each point of the first wire in a dictionary, and walks the second past them.",
        lambda wires: min(distance for distance, _ in meetings(wires)),
        lambda wires: min(delay for _, delay in meetings(wires)),
    ),
)
