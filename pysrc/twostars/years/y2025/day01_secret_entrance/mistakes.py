from twostars.spec import mistake

from .solution import DIAL, Rotations, moves, zeros_met


@mistake(part=2)
def floor_division_leftwards(rotations: Rotations, *, start: int) -> int:
    """You get this if floor division counts the zeros. Going left, it counts leaving 0, and misses
    stopping on it."""
    return sum(abs((at + clicks) // DIAL) for at, clicks in moves(rotations, start))


@mistake(part=2)
def leaving_zero_counts(rotations: Rotations, *, start: int) -> int:
    """You get this if a turn to the left that starts on 0 counts that 0 again."""
    return sum(zeros_met(at, n) + (at == 0 and n < 0) for at, n in moves(rotations, start))


@mistake(part=2)
def once_a_rotation(rotations: Rotations, *, start: int) -> int:
    """You get this if a rotation counts at most once. A long one meets 0 several times."""
    return sum(zeros_met(at, clicks) > 0 for at, clicks in moves(rotations, start))
