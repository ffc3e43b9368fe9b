"""Conway Cubes: the start is flat, so most slices of the space are copies of each other.

Mirroring an extra axis, or swapping two, changes nothing. So one slice, named by its sorted
distances along those axes, stands for all its copies. Each slice is a bitboard, and the sum over
a cube's 3 × 3 × ... × 3 block is taken one axis at a time.
"""

from collections import deque
from collections.abc import Iterator
from itertools import groupby
from math import comb, factorial

from twostars.errors import TooLarge
from twostars.lib.bitboard import Board, add3, from_rows, without
from twostars.progress import report, share
from twostars.text import Text
from twostars.words import plural

Place = tuple[int, ...]  # distances from the first slice, along the extra axes, in rising order
Space = dict[Place, Board]
Count = tuple[Board, Board, Board]  # the binary digits of a count that stops at 7

MIRRORED = {0: (0, 1), 1: (0, 0, 1, 2)}  # the slices that count these: 0 has 1 on both sides
MOST_HELD, MOST_WORK = 600_000_000, 30_000_000_000  # in cubes
OVERHEAD = 3_000  # the cubes that cost as much as handling a slice at all


def parse(text: Text) -> list[str]:
    return text.rows(".#")


def part1(rows: list[str], *, dimensions: int = 3, cycles: int = 6) -> int:
    [space] = deque(boot(rows, dimensions, cycles), maxlen=1)
    return active(space)


def part2(rows: list[str], *, dimensions: int = 4, cycles: int = 6) -> int:
    return part1(rows, dimensions=dimensions, cycles=cycles)


def boot(rows: list[str], dimensions: int, cycles: int) -> Iterator[Space]:
    """The space at the start and after each cycle, in which it moves one cube right and down."""
    extra, stride = dimensions - 2, len(rows[0]) + 2 * cycles
    sizes = [
        comb(extra + done, done) * (stride * (len(rows) + 2 * done) + OVERHEAD)
        for done in range(cycles + 1)
    ]
    total, work = sum(sizes), sizes[0]
    if sizes[-1] > MOST_HELD or total * (extra + 1) > MOST_WORK:
        raise TooLarge(
            f"{plural(cycles, 'cycle')} in {dimensions} dimensions would be too much work from a "
            f"start of {len(rows[0]):,} by {len(rows):,}. Lower the cycles or the dimensions."
        )
    space = {(0,) * extra: from_rows(rows, "#", stride)}
    yield space
    for size in sizes[1:]:
        with share(work / total, (work := work + size) / total):
            space = cycle(space, extra, stride)
        yield space


def cycle(space: Space, extra: int, stride: int) -> Space:
    sums = {place: square_sum(board, stride) for place, board in space.items()}
    for axis in range(extra):
        sums = summed_along(axis, sums)
        report(axis + 1, extra + 1)
    after = {}
    for place, (ones, twos, fours) in sums.items():
        # A block includes its own middle: 3 is birth or survival, and 4 is survival.
        was = space.get(place, 0) << stride + 1
        if board := without(ones & twos, fours) | without(was & fours, ones | twos):
            after[place] = board
    report(extra + 1, extra + 1)
    return after


def square_sum(board: Board, stride: int) -> Count:
    ones, twos = add3(board, board << 1, board << 2)
    low = add3(ones, ones << stride, ones << 2 * stride)
    high = add3(twos, twos << stride, twos << 2 * stride)
    return plus((*low, 0), (0, *high))


def summed_along(axis: int, sums: dict[Place, Count]) -> dict[Place, Count]:
    """Add each slice to its neighbours along one more axis.

    A place lists the axes that are summed, then the others, each run in rising order. The others
    are still interchangeable, so any of them may be the next. Only sorted places are wanted in
    the end, which leaves out all but a few moves.
    """
    wider: dict[Place, Count] = {}
    for place, count in sums.items():
        done, rest = place[:axis], place[axis:]
        least = done[-1] if done else 0
        for distance in {rest[0], rest[0] + 1, rest[0] + 2}.intersection(rest):
            index = rest.index(distance)
            others = rest[:index] + rest[index + 1 :]
            most = others[0] + 1 if others else distance + 1
            for to in MIRRORED.get(distance) or (distance - 1, distance, distance + 1):
                if least <= to <= most:
                    target = (*done, to, *others)
                    wider[target] = plus(wider[target], count) if target in wider else count
    return wider


def plus(a: Count, b: Count) -> Count:
    twos, carry = add3(a[1], b[1], a[0] & b[0])
    fours, over = add3(a[2], b[2], carry)
    return a[0] ^ b[0] | over, twos | over, fours | over


def active(space: Space) -> int:
    return sum(copies(place) * board.bit_count() for place, board in space.items())


def copies(place: Place) -> int:
    """How many slices this one stands for: each order of its distances, with each sign."""
    orders = factorial(len(place))
    for _, equal in groupby(place):
        orders //= factorial(len(list(equal)))
    return orders << len(place) - place.count(0)
