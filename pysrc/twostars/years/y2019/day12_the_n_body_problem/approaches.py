from collections.abc import Iterator, Sequence
from math import lcm

from twostars.lib.idioms import sign
from twostars.progress import counted, share
from twostars.spec import Approach

from .gravity import Axis
from .meta import PLAIN_STEPS
from .solution import Scan, periods


def states(places: Sequence[int]) -> Iterator[Axis]:
    """One axis at the start, and after each step."""
    speeds = [0] * len(places)
    while True:
        yield list(places), speeds
        speeds = [v + sum(sign(other - p) for other in places) for p, v in zip(places, speeds)]
        places = [p + v for p, v in zip(places, speeds)]


def first_return(scan: Scan, expected: int) -> int:
    """The expected number of steps serves only the progress bar."""
    motion = zip(*map(states, scan))
    start = next(motion)
    for step, state in enumerate(counted(motion, 1 + expected), 1):
        if state == start:
            break
        if step == PLAIN_STEPS.most:
            raise PLAIN_STEPS.error()
    return step


def all_at_once(scan: Scan) -> int:
    with share(0, 0):
        expected = lcm(*periods(scan))
    return first_return(scan, expected)


def axis_by_axis(scan: Scan) -> int:
    with share(0, 0):
        expected = periods(scan)
    found: list[int] = []
    for start, steps in zip(scan, expected):
        with share(sum(found) / sum(expected), (sum(found) + steps) / sum(expected)):
            found.append(first_return([start], steps))
    return lcm(*found)


APPROACHES = (
    Approach(
        "all-at-once",
        "Wait for the whole system",
        "O(answer)",
        "Steps all three axes together until the first state comes again.",
        part2=all_at_once,
    ),
    Approach(
        "axis-by-axis",
        "A whole cycle of each axis",
        "O(longest cycle)",
        "Steps one axis at a time until it is back, and takes the least common multiple.",
        part2=axis_by_axis,
    ),
)
