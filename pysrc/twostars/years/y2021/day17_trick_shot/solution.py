"""Trick Shot: x and y move independently, so at each step the shots that hit form a rectangle."""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import least, sign
from twostars.lib.intervals import Span, merged
from twostars.progress import tracked
from twostars.text import Text

from .meta import REACH


class Target(NamedTuple):
    left: int
    right: int
    bottom: int
    top: int


def parse(text: Text) -> Target:
    x1, x2, y1, y2 = text.line(0, "target area: x={left}..{right}, y={bottom}..{top}")
    text.ends_after(1)
    return Target(min(x1, x2), max(x1, x2), min(y1, y2), max(y1, y2))


def part1(target: Target) -> int:
    return peak(max(hits(target)))


def part2(target: Target) -> int:
    return sum(span.size for spans in hits(target).values() for span in spans)


def hits(target: Target) -> dict[int, list[Span]]:
    """For each upward speed that can hit, the forward speeds with which it does."""
    found: dict[int, list[Span]] = {}
    for step in tracked(range(1, last_step(target) + 1)):
        drop = step * (step - 1) // 2
        upward = range(-((-target.bottom - drop) // step), (target.top + drop) // step + 1)
        if upward and (forward := forward_speeds(target, step)):
            for speed in upward:
                found.setdefault(speed, []).append(forward)
    return {speed: merged(spans) for speed, spans in found.items()}


def last_step(target: Target) -> int:
    """No shot hits after this. At step t the height is 0 or at least t / 2 from it."""
    reach = max(map(abs, target))
    REACH.check(reach)
    if target.bottom <= 0 <= target.top and forward_speeds(target, reach + 1):
        raise NoAnswer("The probe can drop straight onto the target from any height at all.")
    return 2 * reach


def forward_speeds(target: Target, step: int) -> Span:
    low, high = min(0, target.left), max(0, target.right) + 1
    slowest = least(low, high, lambda speed: distance(speed, step) >= target.left)
    return Span(slowest, least(low, high, lambda speed: distance(speed, step) > target.right) - 1)


def distance(speed: int, step: int) -> int:
    return sign(speed) * (peak(abs(speed)) - peak(abs(speed) - step))


def peak(speed: int) -> int:
    """How far something gets that loses 1 of its speed with each step."""
    return speed * (speed + 1) // 2 if speed > 0 else 0
