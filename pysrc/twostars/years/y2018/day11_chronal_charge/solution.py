"""Chronal Charge: a summed-area table gives any square's total in four lookups.

A square is made of four of about half its size, so the best totals of small sizes put a ceiling on
those of large ones. A size is skipped only where that proves that it cannot win or tie.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I32, Memory, kernel
from twostars.progress import chunks, report, share
from twostars.text import Text, lone_number

WEAKEST, STRONGEST = -5, 4  # a cell's power


class Best(NamedTuple):
    """The first of the strongest squares of one size, and how many have that total."""

    total: int
    x: int
    y: int
    size: int
    ties: int = 1


def parse(text: Text) -> int:
    return int(lone_number.digits(text, "a serial number, such as 1234"))


def part1(serial: int, *, side: int = 300, square: int = 3) -> str:
    check_fit(square, side)
    with Memory() as memory:
        return written(winner([best_of(summed_areas(memory, serial, side), side, square)]), 1)


def part2(serial: int, *, side: int = 300) -> str:
    with Memory() as memory:
        with share(0, 0.1):
            table = summed_areas(memory, serial, side)
        with share(0.1, 1):
            return written(winner(best for _, best in survey(table, side) if best), 2)


def survey(table: I32, side: int) -> Iterator[tuple[int, Best | None]]:
    """For each size from 1 up, a ceiling on its totals, and its best square unless ruled out."""
    ceilings, record = [0], WEAKEST
    for size in range(1, side + 1):
        ceiling = ceilings[-1] + STRONGEST * (2 * size - 1)  # one more row and column
        if size > 1:  # four quarters; if the size is odd, the two larger share the middle cell
            quarters = 2 * ceilings[size // 2] + 2 * ceilings[(size + 1) // 2]
            ceiling = min(ceiling, quarters - WEAKEST * (size % 2))
        best = best_of(table, side, size) if ceiling >= record else None
        if best:
            ceiling, record = best.total, max(record, best.total)
        ceilings.append(ceiling)
        yield ceiling, best
        report(size, side)


def winner(bests: Iterable[Best]) -> Best:
    """The one square with the greatest total."""
    ranked = sorted(bests, key=lambda best: -best.total)
    first = ranked[0]
    if (ties := sum(best.ties for best in ranked if best.total == first.total)) > 1:
        raise NoAnswer(
            f"No square is the strongest: {ties:,} tie with a total power of {first.total:,}. "
            f"One of them is the {first.size}×{first.size} square at {first.x},{first.y}."
        )
    return first


def written(best: Best, part: int) -> str:
    return f"{best.x},{best.y}" if part == 1 else f"{best.x},{best.y},{best.size}"


def check_fit(square: int, side: int) -> None:
    if square > side:
        raise NoAnswer(f"A square of side {square:,} does not fit in a grid of side {side:,}.")


def summed_areas(memory: Memory, serial: int, side: int) -> I32:
    """Entry y * (side + 1) + x is the total of the cells from 1,1 to x,y."""
    table = memory.zeros(I32, (side + 1) ** 2)
    for low, high in chunks(side) if side > 1_000 else [(0, side)]:
        add_rows(table, serial % 1000, side, low + 1, high + 1)  # no other digit affects power
    return table


def best_of(table: I32, side: int, size: int) -> Best:
    total, corner, ties = scan(table, side + 1, size)
    y, x = divmod(corner, side + 1)
    return Best(total, x + 1, y + 1, size, ties)


@kernel
def add_rows(table: I32, serial: int, side: int, low: int, high: int) -> None:
    for y in range(low, high):
        row, start = 0, y * (side + 1)
        for x in range(1, side + 1):
            row += ((x + 10) * y + serial) * (x + 10) // 100 % 10 - 5
            table[start + x] = table[start + x - side - 1] + row


@kernel
def scan(table: I32, stride: int, size: int) -> tuple[int, int, int]:
    """The greatest total of one size, the first corner that has it, and how many do."""
    # The masks change no value: they show the compiler that these sums cannot overflow.
    right, down = size & 0xFFFF, size * stride & 0xFFFFFFF
    best, corner, ties = WEAKEST * size * size, 0, 0
    for y in range(stride - size):
        start = y * stride & 0xFFFFFFF
        for at in range(start, start + (stride - size & 0xFFFF)):
            total = table[at] - table[at + right] - table[at + down] + table[at + down + right]
            if total >= best:
                if total > best:
                    best, corner, ties = total, at, 0
                ties += 1
    return best, corner, ties
