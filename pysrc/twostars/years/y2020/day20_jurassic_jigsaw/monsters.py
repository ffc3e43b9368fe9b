"""Looks for the monster in every place at once, with the picture as one big integer."""

from twostars.errors import NoAnswer
from twostars.lib.bitboard import Board, from_rows, indices

from .assembly import Rows, turned

MONSTER = ["                  # ", "#    ##    ##    ###", " #  #  #  #  #  #   "]
SHAPE = [(x, y) for y, row in enumerate(MONSTER) for x, cell in enumerate(row) if cell == "#"]
MARGIN = len(MONSTER[0])  # of empty bits after each row, so that no monster wraps round


def roughness(rows: Rows) -> int:
    covered = {cells.bit_count() for cells in monster_cells(rows)}
    return "".join(rows).count("#") - sighted(covered)


def sighted(covered: set[int]) -> int:
    """How many cells are monster, given the counts for the picture's orientations."""
    if len(covered - {0}) > 1:
        raise NoAnswer("Monsters show in several orientations, which give different answers.")
    return max(covered)


def monster_cells(rows: Rows) -> list[Board]:
    """For each way to turn the monster, the cells that are part of one."""
    stride = len(rows) + MARGIN
    sea, found = from_rows(rows, "#", stride), []
    for turn in range(8):
        offsets = indices(from_rows(turned(MONSTER, turn), "#", stride))
        origins, cells = -1, 0
        for offset in offsets:
            origins &= sea >> offset
        for offset in offsets:
            cells |= origins << offset
        found.append(cells)
    return found
