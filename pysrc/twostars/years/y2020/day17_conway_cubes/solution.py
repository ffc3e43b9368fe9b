"""Conway Cubes: the start is flat, so most slices of the space are copies of each other.

Mirroring an extra axis, or swapping two, changes nothing. So one slice, named by its sorted
distances along those axes, stands for all its copies. Each slice is a bitboard.
"""

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod

from twostars.lib.bitboard import Board, from_rows, without
from twostars.lib.idioms import last
from twostars.text import Text

from .sums import Place, square_sum, summed_along
from .workload import Workload

Space = dict[Place, Board]


def parse(text: Text) -> list[str]:
    return text.rows(".#")


def part1(rows: list[str], *, dimensions: int, cycles: int) -> int:
    return active(last(boot(rows, dimensions, cycles)))


part2 = part1


def boot(rows: list[str], dimensions: int, cycles: int) -> Iterator[Space]:
    """The space at the start and after each cycle, in which it moves one cube right and down."""
    extra, stride = dimensions - 2, len(rows[0]) + 2 * cycles
    workload = Workload(stride, len(rows), extra, cycles)
    space = {(0,) * extra: from_rows(rows, "#", stride)}
    yield space
    for _ in range(cycles):
        space = cycle(space, extra, stride, workload)
        yield space


def cycle(space: Space, extra: int, stride: int, workload: Workload) -> Space:
    sums = {place: square_sum(board, stride) for place, board in space.items()}
    workload.handled(len(sums), passes=1)
    for axis in range(extra):
        sums = summed_along(axis, sums)
        workload.handled(len(sums), passes=axis + 2)
    after = {}
    for place, (ones, twos, fours) in sums.items():
        # A block includes its own middle: 3 is birth or survival, and 4 is survival.
        was = space.get(place, 0) << stride + 1
        if board := without(ones & twos, fours) | without(was & fours, ones | twos):
            after[place] = board
    return after


def active(space: Space) -> int:
    return sum(copies(place) * board.bit_count() for place, board in space.items())


def copies(place: Place) -> int:
    """How many slices this one stands for: each order of its distances, with each sign."""
    orders = factorial(len(place)) // prod(map(factorial, Counter(place).values()))
    return orders << len(place) - place.count(0)
