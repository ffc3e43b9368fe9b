"""Secret Entrance: measured from the last 0 behind the dial, each 100 clicks meet another 0."""

from collections.abc import Iterator
from itertools import accumulate

from twostars.text import Text

DIAL = 100
Rotations = list[int]  # in clicks, negative to the left


def parse(text: Text) -> Rotations:
    return text.each("{side:L|R}{clicks:natural}", lambda side, n: n if side == "R" else -n)


def part1(rotations: Rotations, *, start: int) -> int:
    return sum((at + clicks) % DIAL == 0 for at, clicks in moves(rotations, start))


def part2(rotations: Rotations, *, start: int) -> int:
    return sum(zeros_met(at, clicks) for at, clicks in moves(rotations, start))


def moves(rotations: Rotations, start: int) -> Iterator[tuple[int, int]]:
    """Each rotation, after where the dial points when it begins."""
    return zip((total % DIAL for total in accumulate(rotations, initial=start)), rotations)


def zeros_met(at: int, clicks: int) -> int:
    behind = at if clicks > 0 else -at % DIAL
    return (behind + abs(clicks)) // DIAL
