"""Reservoir Research: sweep the rows downwards, and step back up whenever water settles."""

from itertools import chain

from twostars.errors import NoAnswer
from twostars.kernel import I32, U8, Memory
from twostars.progress import report
from twostars.text import Text

from .meta import ROWS, SQUARES
from .sweeping import FLOWING, SETTLED, lay, sweep

Vein = tuple[int, int, int, int]  # its least and greatest x, then its least and greatest y
BATCH = 250_000  # squares swept between reports
_RANGE = r" ?= ?(-?\d+)(?: ?\.\. ?(-?\d+))?"


def parse(text: Text) -> list[Vein]:
    veins = []
    records = text.records(f"([xy]){_RANGE},? ?([xy]){_RANGE}", "a vein such as “x=510, y=4..9”")
    for index, (axis, a, a_end, other, b, b_end) in enumerate(records):
        one, two = (int(a), int(a_end or a)), (int(b), int(b_end or b))
        x, x_end, y, y_end = vein = one + two if axis == "x" else two + one
        if axis == other or (x != x_end and y != y_end):
            raise text.expected(index, "one x and a range of y, or one y and a range of x")
        if x > x_end or y > y_end:
            raise text.expected(index, "a range from its lower end to its higher")
        if y < 0:
            raise text.expected(index, "clay no higher than the spring, at y=0")
        veins.append(vein)
    return veins


def part1(veins: list[Vein], *, spring: int) -> int:
    return sum(water(veins, spring))


def part2(veins: list[Vein], *, spring: int) -> int:
    return water(veins, spring)[1]


def water(veins: list[Vein], spring: int) -> tuple[int, int]:
    """The squares of flowing and of settled water, from the highest clay to the lowest."""
    left, right, top, bottom = bounds(veins, spring)
    width, height = right - left + 3, bottom - top + 3  # with a border of sand
    origin = (top - 1) * width + left - 1
    ends = ((y * width + x - origin, y2 * width + x2 - origin) for x, x2, y, y2 in veins)
    # A spring beside the scan wets as much of it as one in the border.
    source, row = max(0, min(width - 1, spring - left + 1)), 0 if top else 1
    with Memory() as memory:
        ground = memory.zeros(U8, width * height)
        lay(ground, width, memory.array(I32, chain.from_iterable(ends)))
        ground[row * width + source] = FLOWING
        while row < height - 1:
            row = sweep(ground, width, row, BATCH // width + 1)
            report(row, height)
        squares = ground[width:-width].tobytes()
    return squares.count(FLOWING), squares.count(SETTLED)


def bounds(veins: list[Vein], spring: int) -> Vein:
    """The box round all the clay, if it is within the limits and the spring is clear."""
    lefts, rights, tops, bottoms = zip(*veins)
    left, right, top, bottom = min(lefts), max(rights), min(tops), max(bottoms)
    clay = sum(rights) - sum(lefts) + sum(bottoms) - sum(tops) + len(veins)
    ROWS.check(bottom - top + 1)
    SQUARES.check(max(clay, (right - left + 1) * (bottom - top + 1)))
    if not top and any(x <= spring <= x_end and not y for x, x_end, y, _ in veins):
        raise NoAnswer(f"Clay covers the spring, at x={spring}, y=0.")
    return left, right, top, bottom
