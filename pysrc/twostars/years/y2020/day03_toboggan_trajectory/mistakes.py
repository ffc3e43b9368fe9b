from math import prod

from twostars.spec import mistake

from .solution import SLOPES, Forest, part1


@mistake(part=1)
def newline_kept(forest: Forest, *, right: int, down: int) -> int:
    """You get this if each row keeps its newline, which makes the map one square too wide."""
    return part1([row + "\n" for row in forest], right=right, down=down)


@mistake(part=2)
def column_from_the_row(forest: Forest) -> int:
    """You get this if the steep slope goes right once for each row, and not once for each move."""
    return prod(part1(forest, right=right * down, down=down) for right, down in SLOPES)


@mistake(part=2)
def never_two_down(forest: Forest) -> int:
    """You get this if the last slope goes down one row at a time, like the others."""
    return prod(part1(forest, right=right, down=1) for right, _ in SLOPES)
