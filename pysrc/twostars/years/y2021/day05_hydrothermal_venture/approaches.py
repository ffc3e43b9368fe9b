from collections import Counter

from twostars.lib.idioms import sign
from twostars.progress import tracked
from twostars.spec import Approach

from .meta import POINTS
from .solution import Vent


def overlaps(vents: list[Vent]) -> int:
    POINTS.check(sum(vent.steps + 1 for vent in vents))
    counts: Counter[tuple[int, int]] = Counter()
    for vent in tracked(vents):
        dx, dy = sign(vent.x2 - vent.x1), sign(vent.y2 - vent.y1)
        counts.update((vent.x1 + n * dx, vent.y1 + n * dy) for n in range(vent.steps + 1))
    return sum(count > 1 for count in counts.values())


APPROACHES = (
    Approach(
        "every-point",
        "Count every point",
        "O(length)",
        "Walks along each line and counts its points in a dictionary.",
        lambda vents: overlaps([vent for vent in vents if vent.straight]),
        overlaps,
    ),
)
