from collections import Counter
from math import prod

from tests.support import Trial


def drains(floor):
    """For each low point and its height, how many cells flow down to it."""
    heights = {x + y * 1j: int(h) for y, row in enumerate(floor.rows()) for x, h in enumerate(row)}

    def bottom(at):
        lowest = min((at + 1j**turn for turn in range(4)), key=lambda near: heights.get(near, 9))
        return bottom(lowest) if heights.get(lowest, 9) < heights[at] else (at, heights[at])

    return Counter(bottom(at) for at in heights if heights[at] < 9)


TRIAL = Trial(
    lambda floor: sum(height + 1 for _, height in drains(floor)),
    lambda floor: prod(sorted(drains(floor).values())[-3:]),
)
