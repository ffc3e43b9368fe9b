from collections.abc import Iterator
from itertools import pairwise

from twostars.progress import report, tracked
from twostars.spec import Approach

from .solution import Step, within


def every_cube(steps: list[Step], *, reach: int) -> int:
    side = 2 * reach + 1
    cubes = bytearray(side**3)
    for on, box in tracked(within(steps, reach)):
        x1, x2, y1, y2, z1, z2 = (end + reach for end in box)
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                for z in range(z1, z2 + 1):
                    cubes[(x * side + y) * side + z] = on
    return cubes.count(1)


def slabs(steps: list[Step], axis: int) -> Iterator[tuple[int, list[Step]]]:
    """Each stretch of an axis between two faces: its thickness and the steps that span it."""
    low, high = 2 * axis, 2 * axis + 1
    faces = {step.box[low] for step in steps} | {step.box[high] + 1 for step in steps}
    for start, stop in pairwise(sorted(faces)):
        yield stop - start, [step for step in steps if step.box[low] <= start <= step.box[high]]


def every_block(steps: list[Step]) -> int:
    total = 0
    for done, (width, slab) in enumerate(slabs(steps, 0)):
        for height, bar in slabs(slab, 1):
            depth = sum(size for size, block in slabs(bar, 2) if block and block[-1].on)
            total += width * height * depth
            report(done, 2 * len(steps))
    return total


APPROACHES = (
    Approach(
        "cells",
        "Switch every cube",
        "O(n × cubes)",
        "Keeps a byte for each cube. Part 2 would need petabytes.",
        every_cube,
    ),
    Approach(
        "compressed",
        "Cut space at every face",
        "O(n⁴)",
        "Between neighbouring faces all cubes are alike, so one stands for its whole block.",
        lambda steps, *, reach: every_block(within(steps, reach)),
        every_block,
    ),
)
