from itertools import islice

from twostars.lib.cycles import orbit
from twostars.spec import mistake

from .approaches import below
from .solution import part1


@mistake(part=1)
def counts_traps(first: str, *, rows: int) -> int:
    """You get this if you count the traps, not the safe tiles."""
    return rows * len(first) - part1(first, rows=rows)


@mistake(part=1)
def one_row_more(first: str, *, rows: int) -> int:
    """You get this if you add 40 rows to the first. It is one of the 40."""
    return part1(first, rows=rows + 1)


@mistake(part=1)
def index_wraps_round(first: str, *, rows: int) -> int:
    """You get this if index −1 reads the far end of the row, where the wall should be."""
    room = orbit(first, lambda row: below(f"{row[-1]}{row}."))
    return sum(row.count(".") for row in islice(room, rows))
