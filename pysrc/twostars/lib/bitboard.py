"""Grids as big integers, so that one operation works on every cell at once.

Cell (x, y) is bit y * stride + x. A stride greater than the width leaves a blank column between
rows, which keeps a shift by one cell from wrapping round. Counts are bit-sliced: one board holds
the ones digit of every cell's count, another the twos digit, and so on.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

Board = int


def from_rows(rows: Sequence[str], marked: str, stride: int) -> Board:
    """The cells of an ASCII grid that hold one of the `marked` characters."""
    digits = bytearray(b"0" * 256)
    for character in marked:
        digits[ord(character)] = ord("1")
    cells = "".join(row.ljust(stride, "\0") for row in rows)
    return int(cells.encode("ascii").translate(digits)[::-1] or b"0", 2)


def from_indices(bits: Iterable[int]) -> Board:
    """The board with just these bits set."""
    listed = list(bits)
    packed = bytearray(max(listed, default=0) // 8 + 1)
    for bit in listed:
        packed[bit >> 3] |= 1 << (bit & 7)
    return int.from_bytes(packed, "little")


def indices(board: Board) -> list[int]:
    """The bits that are set, lowest first."""
    return [found.start() for found in re.finditer("1", f"{board:b}"[::-1])]


def to_rows(
    layers: Mapping[str, Board], width: int, height: int, stride: int, blank: str = "."
) -> list[str]:
    """Draw up to 15 boards, each in its character. A later one covers an earlier one."""
    digits = covered = 0
    for digit, board in reversed(list(enumerate(layers.values(), 1))):
        digits += digit * int(f"{without(board, covered):b}", 16)  # a hex digit for each cell
        covered |= board
    characters = dict(zip(b"0123456789abcdef", [blank, *layers]))
    cells = f"{digits:0{height * stride}x}"[::-1].translate(characters)
    return [cells[start : start + width] for start in range(0, height * stride, stride)]


def without(board: Board, other: Board) -> Board:
    """The same as `board & ~other`, which is slower: Python copies a negative number to mask it."""
    return board ^ (board & other)


def add3(a: Board, b: Board, c: Board) -> tuple[Board, Board]:
    """The ones and twos digits of the number of boards that hold each cell."""
    odd = a ^ b
    return odd ^ c, (a & b) | (odd & c)


def count_around(board: Board, stride: int) -> tuple[Board, Board, Board, Board]:
    """The ones, twos, fours and eights digits of each cell's count of its eight neighbours.

    Cells just outside the grid get counts too, so mask the result.
    """
    left, right = board << 1, board >> 1
    beside_ones, beside_twos = left ^ right, left & right
    row_ones, row_twos = beside_ones ^ board, beside_twos | (beside_ones & board)
    ones, carry = add3(row_ones << stride, beside_ones, row_ones >> stride)
    twos, fours = add3(row_twos << stride, beside_twos, row_twos >> stride)
    more = twos & carry
    return ones, twos ^ carry, fours ^ more, fours & more


def without_dead_ends(floor: Board, kept: Board, stride: int, depth: int = 200) -> Board:
    """A maze's open cells, less the last `depth` of each dead end that has no `kept` cell."""
    for _ in range(depth):
        north, south, west, east = floor << stride, floor >> stride, floor << 1, floor >> 1
        floor &= kept | (north & south) | (west & east) | ((north | south) & (west | east))
    return floor
