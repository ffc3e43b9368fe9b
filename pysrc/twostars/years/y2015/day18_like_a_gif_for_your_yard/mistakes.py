from twostars.lib.bitboard import to_rows
from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import Rows, animation, corners, part1, part2, stride_of


@mistake(part=1)
def one_step_short(rows: Rows, *, steps: int) -> int:
    """You get this if the animation stops one step early."""
    return part1(rows, steps=max(0, steps - 1))


@mistake(part=2)
def corners_lit_late(rows: Rows, *, steps: int) -> int:
    """You get this if the corners are switched on after each step, but not before the first."""
    first = to_rows({"#": last(animation(rows, 1, 0))}, len(rows[0]), len(rows), stride_of(rows))
    return part2(first, steps=max(0, steps - 1))


@mistake(part=2)
def corners_lit_only_before(rows: Rows, *, steps: int) -> int:
    """You get this if the corners are switched on before each step, but not after the last."""
    before = last(animation(rows, max(0, steps - 1), corners(rows)))
    return part1(to_rows({"#": before}, len(rows[0]), len(rows), stride_of(rows)), steps=1)
