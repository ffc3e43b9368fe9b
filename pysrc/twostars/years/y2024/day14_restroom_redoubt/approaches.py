from math import lcm

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import NO_PICTURE, Robot, axes


def every_second(robots: list[Robot], *, width: int, height: int) -> int:
    across, down = axes(robots, width, height)
    for second in tracked(range(lcm(width, height))):
        if across.is_bunched(second) and down.is_bunched(second):
            return second
    raise NoAnswer(NO_PICTURE)


APPROACHES = (
    Approach(
        "every-second",
        "Look at every second",
        "O(robots × width × height)",
        "Moves the robots second by second, until they bunch both ways at once.",
        part2=every_second,
    ),
)
