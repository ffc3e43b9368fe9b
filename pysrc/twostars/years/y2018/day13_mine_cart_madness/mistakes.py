from twostars.spec import mistake

from .solution import part1, part2
from .tracks import Mine


def _swapped(place: str) -> str:
    return ",".join(reversed(place.split(",")))


@mistake(part=1)
def crash_row_first(mine: Mine, *, blank_rows: int | None) -> str:
    """You get this if you give the row before the column. The answer is x,y."""
    return _swapped(part1(mine, blank_rows=blank_rows))


@mistake(part=2)
def last_cart_row_first(mine: Mine, *, blank_rows: int | None) -> str:
    """You get this if you give the row before the column. The answer is x,y."""
    return _swapped(part2(mine, blank_rows=blank_rows))
