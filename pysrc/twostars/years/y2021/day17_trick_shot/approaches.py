from collections.abc import Iterator

from twostars.lib.idioms import sign
from twostars.progress import tracked
from twostars.spec import Approach

from .meta import SHOTS
from .solution import Target, last_step


def flight(target: Target, dx: int, dy: int) -> Iterator[tuple[int, int]]:
    """The probe's places, until it is falling below the target or has flown past it."""
    x = y = 0
    while (dy > 0 or y >= target.bottom) and min(0, target.left) <= x <= max(0, target.right):
        x, y, dx, dy = x + dx, y + dy, dx - sign(dx), dy - 1
        yield x, y


def heights(target: Target) -> Iterator[int]:
    """How high each shot that hits gets."""
    left, right, bottom, top = target
    forward = range(min(0, left), max(0, right) + 1)
    upward = range(min(0, bottom), last_step(target) // 2 + 1)
    SHOTS.check(len(forward) * len(upward))
    for shot in tracked(range(len(forward) * len(upward))):
        dy, dx = upward[shot % len(upward)], forward[shot // len(upward)]
        if any(left <= x <= right and bottom <= y <= top for x, y in flight(target, dx, dy)):
            yield sum(range(dy + 1))


APPROACHES = (
    Approach(
        "every-shot",
        "Fire every shot",
        "O(reach³)",
        "Follows the probe step by step, for every velocity that is not too fast.",
        lambda target: max(heights(target)),
        lambda target: sum(1 for _ in heights(target)),
    ),
)
