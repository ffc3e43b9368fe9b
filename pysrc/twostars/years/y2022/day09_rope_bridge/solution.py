"""Rope Bridge: a knot's path depends only on the path of the knot ahead. Places are complex."""

from itertools import accumulate

from twostars.lib.idioms import sign
from twostars.progress import tracked
from twostars.text import Text

from .meta import STEPS

Motion = tuple[str, int]

HEADINGS = {"U": -1j, "R": 1 + 0j, "D": 1j, "L": -1 + 0j}
# A knot's step, for each place that the knot ahead can reach out of touch with it.
PULLS = {
    complex(x, y): complex(sign(x), sign(y))
    for x in range(-2, 3)
    for y in range(-2, 3)
    if 2 in (abs(x), abs(y))
}


def parse(text: Text) -> list[Motion]:
    motions = text.each("{direction:U|D|L|R} {steps:natural}")
    STEPS.check(sum(steps for _, steps in motions))
    return motions


def part1(motions: list[Motion], *, knots: int) -> int:
    path = head_path(motions)
    for _ in tracked(range(knots - 1)):
        path = followed(path)
    return len(set(path))


def part2(motions: list[Motion], *, knots: int) -> int:
    return part1(motions, knots=knots)


def head_path(motions: list[Motion]) -> list[complex]:
    steps = [0j]
    for direction, count in motions:
        steps += [HEADINGS[direction]] * count
    return list(accumulate(steps))


def followed(path: list[complex]) -> list[complex]:
    """The places of the next knot, without its rests."""
    knot, places = 0j, [0j]
    for ahead in path:
        if step := PULLS.get(ahead - knot):
            knot += step
            places.append(knot)
    return places
