from twostars.spec import mistake

from .solution import COLUMNS, ROWS, Bingo, score, wins


@mistake(part=1)
def rows_only(bingo: Bingo) -> int:
    """You get this if only rows can win. A full column wins too."""
    return score(wins(bingo, ROWS), min)


@mistake(part=2)
def diagonals_win(bingo: Bingo) -> int:
    """You get this if a full diagonal wins. In this game it does not."""
    return score(wins(bingo, [*ROWS, *COLUMNS, slice(0, 25, 6), slice(4, 21, 4)]), max)
