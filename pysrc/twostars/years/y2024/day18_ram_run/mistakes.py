from twostars.lib.points import Point
from twostars.spec import mistake

from .solution import cutting, part2, written


@mistake(part=2)
def row_before_column(falling: list[Point], *, side: int) -> str:
    """You get this if you give the row first. The answer is written as in the input: X, then Y."""
    return part2([Point(y, x) for x, y in falling], side=side)


@mistake(part=2)
def the_byte_after(falling: list[Point], *, side: int) -> str:
    """You get this if a count of bytes is used as an index, which names the byte after."""
    return written(falling[(cutting(falling, side) + 1) % len(falling)])
