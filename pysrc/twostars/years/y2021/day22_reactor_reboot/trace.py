"""Each cuboid as a wire frame, with the parts of it that later steps take over."""

from functools import partial

from twostars.frames import Line, Panel, Tone, Trace, path
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import Box, Step, lasting, overlaps, volume, within

CORNERS = 0, 1, 3, 2, 0, 4, 5, 1, 5, 7, 3, 7, 6, 2, 6, 4  # one stroke along all twelve edges
DRAWN = 3  # overlaps, the largest


def trace(steps: list[Step], part: int, *, reach: int = 0) -> Trace:
    steps = within(steps, reach) if part == 1 else steps
    counts = list(lasting(steps))

    def judge(index: int) -> Verdict:
        (on, box), kept = steps[index], counts[index]
        cubes = plural(volume(box), "cube")
        caption = f"This step turns off {cubes}, which earlier steps have left out of their counts."
        if on:
            caption = f"This step turns on {cubes}, and has the last word on {brief(kept)}."
        row = ["on" if on else "off", brief(kept)]
        return Verdict(kept, caption, row, partial(_picture, steps, index))

    return tally(
        range(len(steps)), judge, ["Step", "Lasting"], lambda n: f"Lit: {plural(n, 'cube')}."
    )


def _picture(steps: list[Step], index: int) -> Panel:
    on, box = steps[index]
    longest = max(high - low + 1 for low, high in zip(box[::2], box[1::2]))

    def wires(shown: Box, tone: Tone, label: str) -> Line:
        ends = [100 * (end + at % 2 - box[at - at % 2]) / longest for at, end in enumerate(shown)]
        corners = [(ends[c & 1], ends[2 + (c >> 1 & 1)], ends[4 + (c >> 2)]) for c in CORNERS]
        return Line(
            [(round(x + 0.5 * z, 1), round(y - 0.3 * z, 1)) for x, y, z in corners], tone, label
        )

    cuts = sorted(overlaps(box, [step.box for step in steps[index + 1 :]]), key=volume)[-DRAWN:]
    lines = [wires(cut, "blue", "" if at else "later steps") for at, cut in enumerate(cuts)]
    own = wires(box, "gold" if on else "dim", "turned on" if on else "turned off")
    return path("The cuboid and its largest overlaps", [*lines, own], ruled=False)
