"""Reservoir Research: sweep the rows downwards, and step back up whenever water settles.

Settled water is a new floor for the row above, and changes nothing else. So there is no recursion
and no list of streams, and the clay may have any shape.
"""

from itertools import chain

from twostars.errors import NoAnswer, TooLarge
from twostars.kernel import I32, U8, Memory, kernel
from twostars.progress import report
from twostars.text import Text

Vein = tuple[int, int, int, int]  # its least and greatest x, then its least and greatest y
SAND, FLOWING, CLAY, SETTLED = range(4)  # the last two hold water up
MOST_ROWS, MOST_SQUARES = 500_000, 30_000_000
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


def part1(veins: list[Vein], *, spring: int = 500) -> int:
    return sum(water(veins, spring))


def part2(veins: list[Vein], *, spring: int = 500) -> int:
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
    if bottom - top >= MOST_ROWS:
        raise TooLarge(f"The clay spans more than the limit of {MOST_ROWS:,} rows.")
    if max(clay, (right - left + 1) * (bottom - top + 1)) > MOST_SQUARES:
        raise TooLarge(f"The clay spans or covers more than the limit of {MOST_SQUARES:,} squares.")
    if not top and any(x <= spring <= x_end and not y for x, x_end, y, _ in veins):
        raise NoAnswer(f"Clay covers the spring, at x={spring}, y=0.")
    return left, right, top, bottom


@kernel
def lay(ground: U8, width: int, ends: I32) -> None:
    for index in range(0, len(ends), 2):
        at, last = ends[index], ends[index + 1]
        while at <= last:
            ground[at], at = CLAY, at + (1 if last - at < width else width)


@kernel
def sweep(ground: U8, width: int, row: int, sweeps: int) -> int:
    """Sweep rows from the given one, and return the row to sweep next."""
    while sweeps and (row + 1) * width < len(ground):
        last, onward = -1, 1
        for at in range(row * width, (row + 1) * width):
            if ground[at] == FLOWING and at > last:
                first = last = at
                while ground[first + width] >= CLAY > ground[first - 1]:
                    first -= 1
                while ground[last + width] >= CLAY > ground[last + 1]:
                    last += 1
                held = min(ground[first + width], ground[last + width]) >= CLAY
                for square in range(first, last + 1):
                    ground[square] = SETTLED if held else FLOWING
                    ground[square + width] = max(ground[square + width], FLOWING)
                onward = -1 if held else onward
        row, sweeps = row + onward, sweeps - 1
    return row
