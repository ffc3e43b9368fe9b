"""The boxes from above, as cables join them into circuits."""

from itertools import islice
from math import isqrt

from twostars.frames import Dots, Frame, Line, Panel, Tone, Trace, cells, path
from twostars.lib.groups import Groups
from twostars.words import plural

from .pairs import Box, Pair, closest_first
from .solution import joining, part1, part2

TONES: dict[str, Tone] = {"largest circuit": "blue", "second": "green", "third": "violet"}
DRAWN = 1_000  # boxes


def trace(boxes: list[Box], part: int, *, connections: int | None = None) -> Trace:
    answer = part2(boxes) if connections is None else part1(boxes, connections=connections)
    circuits = Groups(len(boxes))
    cables: list[Pair] = []
    corner = [min(axis) for axis in zip(*boxes)]
    side = max(1, *(max(axis) - min(axis) for axis in zip(*boxes)))
    spots = [tuple(999 * (at - low) // side for at, low in zip(box, corner)) for box in boxes]
    flat = [(x, y) for x, y, _ in spots[:DRAWN]]

    def picture() -> list[Panel]:
        leaders = list(map(circuits.leader, range(len(flat))))
        largest = sorted({*leaders}, key=circuits.size, reverse=True)[:3]
        dots = [
            Dots([at for at, of in zip(flat, leaders) if of not in largest], "dim", "other boxes")
        ]
        for leader, (label, tone) in zip(largest, TONES.items()):
            dots.append(Dots([at for at, of in zip(flat, leaders) if of == leader], tone, label))
        tones = dict(zip(largest, TONES.values()))
        drawn = [(one, other) for _, one, other in cables if other < DRAWN]
        strung = [
            Line([flat[one], flat[other]], tones.get(leaders[one], "dim"))
            for one, other in drawn[-200:]
        ]
        if strung and drawn[-1] == cables[-1][1:]:
            strung[-1] = Line(strung[-1].points, "hot", "newest cable")
        sizes = circuits.sizes()[:12]
        return [
            path("From above, with the latest cables", strung, dots, ruled=False),
            cells("Boxes in the largest circuits", [*zip(sizes, TONES.values()), *sizes[3:]]),
        ]

    def frame() -> Frame:
        left = plural(circuits.count, "circuit")
        if not cables:
            return Frame(f"Each box is alone, which makes {left}.", picture())
        square, one, other = cables[-1]
        caption = f"Boxes {one + 1:,} and {other + 1:,}, about {isqrt(square):,} apart, are joined"
        return Frame(f"{caption}, which leaves {left}.", picture())

    yield frame
    for pair in joining(circuits, islice(closest_first(boxes), connections)):
        cables.append(pair)
        if len(cables) <= 30 or not len(cables) % (1 + len(boxes) // 60):
            yield frame
    if part == 1:
        factors = circuits.sizes()[:3]
        closing = f"After {plural(connections or 0, 'connection')}, the largest circuits give"
    else:
        factors = [boxes[end][0] for end in cables[-1][1:]]
        closing = "All is one circuit. The X coordinates of the last cable's ends give"
    product = " × ".join(f"{factor:,}" for factor in factors)
    yield Frame(f"{closing} {product} = {answer:,}.", picture(), answer)
