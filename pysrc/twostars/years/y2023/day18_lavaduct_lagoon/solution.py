"""Lavaduct Lagoon: the corners give the area, and the trench's outer half is added to it."""

from bisect import bisect_left, bisect_right, insort
from itertools import accumulate, pairwise
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.points import HEADINGS, ORIGIN, Point
from twostars.text import Text

from .flooding import between_corners

Loop = list[Point]  # the corners, with the first again at the end


class Plan(NamedTuple):
    written: list[Point]
    coded: list[Point]


def parse(text: Text) -> Plan:
    rows = text.each("{way:U|R|D|L} {metres:natural} (#{colour:[0-9a-fA-F]+})")
    text.check(rows, lambda row: len(row[2]) == 6, "a colour of six digits")
    text.check(rows, lambda row: row[2][5] in "0123", "a colour that ends in 0, 1, 2 or 3")
    return Plan(
        [HEADINGS[way] * metres for way, metres, _ in rows],
        [HEADINGS["RDLU"[int(colour[5])]] * int(colour[:5], 16) for _, _, colour in rows],
    )


def part1(plan: Plan) -> int:
    return capacity(dug(plan.written))


def part2(plan: Plan) -> int:
    return capacity(dug(plan.coded))


def dug(moves: list[Point]) -> Loop:
    loop = list(accumulate(moves, initial=ORIGIN))
    if loop[-1] != ORIGIN:
        raise NoAnswer(f"The trench ends at {loop[-1]}, not where it began. Is a line missing?")
    return loop


def capacity(loop: Loop) -> int:
    if not is_simple(loop):
        return between_corners(loop)
    return abs(area(loop)) + length(loop) // 2 + 1


def area(loop: Loop) -> int:
    """Within the trench's middle line. It is positive if the loop runs clockwise."""
    return sum(a.x * (b.y - a.y) for a, b in pairwise(loop))


def length(loop: Loop) -> int:
    return sum(a.distance(b) for a, b in pairwise(loop))


def is_simple(loop: Loop) -> bool:
    """Whether the trench turns after every move, and each upright side meets just two flat ones."""
    sides = [sorted(side) for side in pairwise(loop)]
    flat = [a.y == b.y for a, b in sides]
    if any(a == b for a, b in sides) or any(a == b for a, b in pairwise([*flat, flat[0]])):
        return False
    begins, upright, ends = range(3)
    events = []
    for a, b in sides:
        kinds = (begins, ends) if a.y == b.y else (upright,)
        events += [(end.x, kind, a.y, b.y) for end, kind in zip((a, b), kinds)]
    crossing: list[int] = []  # the rows of the flat sides in this column
    for _, kind, top, bottom in sorted(events):
        if kind == begins:
            insort(crossing, top)
        elif kind == ends:
            del crossing[bisect_left(crossing, top)]
        elif bisect_right(crossing, bottom) - bisect_left(crossing, top) != 2:
            return False
    return True
