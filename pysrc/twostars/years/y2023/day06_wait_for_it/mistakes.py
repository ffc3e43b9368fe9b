from math import prod

from twostars.spec import mistake

from .solution import Race, Sheet, winning


@mistake(part=1)
def a_tie_wins(sheet: Sheet) -> int:
    """You get this if a hold that only equals the record counts as a win."""
    return prod(winning(Race(time, record - 1)).size for time, record in sheet.races)


@mistake(part=1)
def one_end_left_out(sheet: Sheet) -> int:
    """You get this if you take the longest winning hold less the shortest. Both of them win."""
    return prod(winning(race).size - 1 for race in sheet.races)
