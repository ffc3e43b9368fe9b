from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def corner_from_zero(serial: int, *, side: int, square: int) -> str:
    """You get this if you give the corner's indices from 0. The grid counts from 1."""
    x, y = map(int, part1(serial, side=side, square=square).split(","))
    return f"{x - 1},{y - 1}"


@mistake(part=1)
def centre_for_corner(serial: int, *, side: int, square: int) -> str:
    """You get this if you give the square's middle cell in place of its top left one."""
    x, y = map(int, part1(serial, side=side, square=square).split(","))
    return f"{x + square // 2},{y + square // 2}"


@mistake(part=2)
def row_before_column(serial: int, *, side: int) -> str:
    """You get this if you give y before x."""
    x, y, size = part2(serial, side=side).split(",")
    return f"{y},{x},{size}"
