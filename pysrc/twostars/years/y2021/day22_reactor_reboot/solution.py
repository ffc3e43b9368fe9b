"""Reactor Reboot: a cube is as the last step that covers it left it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twostars.progress import report
from twostars.text import Text

from .meta import BOXES, STEPS

Box = tuple[int, ...]  # the lowest and highest x, then y, then z


class Step(NamedTuple):
    on: bool
    box: Box


def parse(text: Text) -> list[Step]:
    STEPS.check(len(text))
    rows = text.each("{state:on|off} x={x1}..{x2},y={y1}..{y2},z={z1}..{z2}")
    steps = [Step(row[0] == "on", row[1:]) for row in rows]
    text.check(
        steps, lambda step: overlaps(step.box, [step.box]), "ranges that run from low to high"
    )
    return steps


def part1(steps: list[Step], *, reach: int) -> int:
    return part2(within(steps, reach))


def part2(steps: list[Step]) -> int:
    return sum(lasting(steps))


def within(steps: list[Step], reach: int) -> list[Step]:
    return [Step(on, cut) for on, box in steps for cut in overlaps((-reach, reach) * 3, [box])]


def lasting(steps: list[Step]) -> Iterator[int]:
    """For each step, the cubes that it turns on and that no later step touches."""
    boxes = [step.box for step in steps]
    for index, (on, box) in enumerate(steps):
        signs = {box: 1} if on else {}
        cuts = overlaps(box, boxes[index + 1 :]) if on else []
        for cut in sorted(cuts, key=volume, reverse=True):  # large ones first leave fewer pieces
            for piece, sign in list(signs.items()):
                for common in overlaps(cut, [piece]):
                    if left := signs.pop(common, 0) - sign:
                        signs[common] = left
            BOXES.check(len(signs))
            report(index, len(steps))
        yield sum(sign * volume(piece) for piece, sign in signs.items())


def overlaps(box: Box, others: Iterable[Box]) -> list[Box]:
    """What a box has in common with each of the others that it meets."""
    x1, x2, y1, y2, z1, z2 = box
    return [
        (max(x1, a), min(x2, b), max(y1, c), min(y2, d), max(z1, e), min(z2, f))
        for a, b, c, d, e, f in others
        if a <= x2 and x1 <= b and c <= y2 and y1 <= d and e <= z2 and z1 <= f
    ]


def volume(box: Box) -> int:
    x1, x2, y1, y2, z1, z2 = box
    return (x2 - x1 + 1) * (y2 - y1 + 1) * (z2 - z1 + 1)
