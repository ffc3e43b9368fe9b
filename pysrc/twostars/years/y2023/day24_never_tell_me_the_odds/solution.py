"""Never Tell Me The Odds: whole numbers and fractions throughout, since floats lose the answer."""

from collections.abc import Iterator
from fractions import Fraction

from twostars.progress import report
from twostars.text import Text

from .meta import DIGITS, STONES
from .throwing import Stone, throw


def parse(text: Text) -> list[Stone]:
    STONES.check(len(text))
    rows = text.each("{x}, {y}, {z} @ {vx}, {vy}, {vz}")
    DIGITS.check(len(str(max(abs(number) for row in rows for number in row))))
    return [Stone(row[:3], row[3:]) for row in rows]


def part1(stones: list[Stone], *, least: int, most: int) -> int:
    return sum(map(len, crossings(stones, least, most)))


def part2(stones: list[Stone]) -> int:
    return sum(throw(stones).position)


def crossings(stones: list[Stone], least: int, most: int) -> Iterator[list[int]]:
    """For each hailstone, the earlier ones whose paths its own meets within the area."""
    paths: list[tuple[int, int, int, int, int, int]] = []  # those that enter the area at all
    for number, stone in enumerate(stones):
        met = []
        if times := times_inside(stone, least, most):
            (x, y, _), (vx, vy, _) = stone
            moment = x * vy - y * vx
            (early, per_early), (late, per_late) = (time.as_integer_ratio() for time in times)
            for other, u, v, ux, uy, other_moment in paths:
                turn = vx * uy - vy * ux
                if not turn:
                    if overlap(stone, stones[other], least, most):
                        met.append(other)
                    continue
                ours = other_moment - x * uy + y * ux  # the time at the crossing, times `turn`
                theirs = u * vy - v * vx - moment
                if turn < 0:
                    turn, ours, theirs = -turn, -ours, -theirs
                if (
                    theirs >= 0
                    and ours * per_early >= early * turn
                    and ours * per_late <= late * turn
                ):
                    met.append(other)
            paths.append((number, x, y, vx, vy, moment))
        yield met
        report((number + 1) ** 2, len(stones) ** 2)


def times_inside(stone: Stone, least: int, most: int) -> tuple[Fraction, Fraction] | None:
    """From when until when a hailstone is in the area. One that hangs there is given 0 to 0."""
    enters, leaves = [Fraction(0)], []
    for at, speed in zip(stone.position[:2], stone.velocity):
        if speed:
            near, far = (least, most) if speed > 0 else (most, least)
            enters.append(Fraction(near - at, speed))
            leaves.append(Fraction(far - at, speed))
        elif not least <= at <= most:
            return None
    first, last = max(enters), min(leaves, default=Fraction(0))
    return (first, last) if first <= last else None


def stretch(stone: Stone, least: int, most: int) -> list[tuple[Fraction, Fraction]]:
    """Where a path begins and ends within the area, if it does."""
    (x, y, _), (vx, vy, _) = stone
    return [(x + vx * time, y + vy * time) for time in times_inside(stone, least, most) or ()]


def overlap(a: Stone, b: Stone, least: int, most: int) -> bool:
    """Whether two parallel paths, which both enter the area, share a point in it."""
    dx, dy = a.position[0] - b.position[0], a.position[1] - b.position[1]
    if any(dx * vy != dy * vx for vx, vy, _ in (a.velocity, b.velocity)):
        return False
    ours, theirs = stretch(a, least, most), stretch(b, least, most)
    return min(ours) <= max(theirs) and min(theirs) <= max(ours)
