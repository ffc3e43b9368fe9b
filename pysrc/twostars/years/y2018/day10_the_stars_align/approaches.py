from twostars.lib.letters import spelled
from twostars.progress import report
from twostars.spec import Approach, Drawn

from .sky import Sky, Star
from .solution import message_time


def watch(stars: list[Star]) -> int:
    """Move every star, until the sky stops shrinking."""

    def extent(second: int) -> tuple[int, int]:
        xs = [x + dx * second for x, _, dx, _ in stars]
        ys = [y + dy * second for _, y, _, dy in stars]
        return max(ys) - min(ys), max(xs) - min(xs)

    second = 0
    start = now = extent(0)
    while (following := extent(second + 1)) < now:
        second, now = second + 1, following
        report(max(0, sum(start) - sum(now)), sum(start))
    return second


def letters(stars: list[Star]) -> Drawn:
    return spelled(Sky(stars).rows(seconds(stars)))


def seconds(stars: list[Star]) -> int:
    return message_time(Sky(stars), watch(stars))


APPROACHES = (
    Approach(
        "every-second",
        "Second by second",
        "O(points × seconds)",
        "Moves every point one second at a time, for as long as the sky keeps shrinking.",
        letters,
        seconds,
    ),
)
