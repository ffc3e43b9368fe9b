from twostars.lib.grids import OUTSIDE, Grid
from twostars.spec import mistake

from .solution import numbers


@mistake(part=1)
def number_at_row_end_lost(schematic: Grid) -> int:
    """You get this if a number that runs up to the end of its row is never finished."""
    parts = (number for number in numbers(schematic) if number.symbols)
    return sum(part.value for part in parts if schematic[part.cells.stop] != OUTSIDE)


@mistake(part=1)
def equal_numbers_counted_once(schematic: Grid) -> int:
    """You get this if numbers are kept in a set. The same value can stand in several places."""
    return sum({number.value for number in numbers(schematic) if number.symbols})
