from collections.abc import Callable, Iterator
from itertools import accumulate
from operator import add

from twostars.limits import Limit
from twostars.progress import report
from twostars.spec import Approach, Part

from .solution import check_fit, winner, written
from .squares import Best

Grid = list[list[int]]
Totals = Callable[[int, int, int], int]  # x and y from 0, and a size, to that square's total
SIDE = Limit(1_000, "This approach takes a side of at most {} cells.")


def power(serial: int, x: int, y: int) -> int:
    rack = x + 10
    return (rack * y + serial) * rack // 100 % 10 - 5


def adding_cells(grid: Grid) -> Totals:
    return lambda x, y, size: sum(sum(row[x : x + size]) for row in grid[y : y + size])


def four_lookups(grid: Grid) -> Totals:
    table = [[0] * (len(grid) + 1)]
    for row in grid:
        table.append(list(map(add, table[-1], accumulate(row, initial=0))))
    return lambda x, y, size: (
        table[y][x] - table[y][x + size] - table[y + size][x] + table[y + size][x + size]
    )


def _parts(prepare: Callable[[Grid], Totals], cost: Callable[[int], int]) -> tuple[Part, Part]:
    """`cost` is the work for one square of a size, so that progress keeps pace with time."""

    def bests(serial: int, side: int, sizes: range) -> Iterator[Best]:
        """The best of each row of squares."""
        SIDE.check(side)
        places = range(1, side + 1)
        total = prepare([[power(serial, x, y) for x in places] for y in places])
        done, work = 0, sum((side - size + 1) ** 2 * cost(size) for size in sizes)
        for size in sizes:
            corners = range(side - size + 1)
            for y in corners:
                row = [total(x, y, size) for x in corners]
                most = max(row)
                yield Best(most, row.index(most) + 1, y + 1, size, row.count(most))
                report(done := done + len(row) * cost(size), work)

    def part1(serial: int, *, side: int, square: int) -> str:
        check_fit(square, side)
        return written(winner(bests(serial, side, range(square, square + 1))), 1)

    def part2(serial: int, *, side: int) -> str:
        return written(winner(bests(serial, side, range(1, side + 1))), 2)

    return part1, part2


APPROACHES = (
    Approach(
        "adding-cells",
        "Adding up each square",
        "O(side⁵)",
        "Adds every cell of every square of every size.",
        *_parts(adding_cells, lambda size: size * (size + 20)),
    ),
    Approach(
        "summed-areas",
        "Summed-area table",
        "O(side³)",
        "Totals from the grid's corner give any square in four lookups.",
        *_parts(four_lookups, lambda size: 1),
    ),
)
