"""The summed-area table, and the strongest square of one size."""

from typing import NamedTuple

from twostars.kernel import I32, Memory, kernel
from twostars.progress import chunks

WEAKEST, STRONGEST = -5, 4  # a cell's power


class Best(NamedTuple):
    """The first of the strongest squares of one size, and how many have that total."""

    total: int
    x: int
    y: int
    size: int
    ties: int = 1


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
