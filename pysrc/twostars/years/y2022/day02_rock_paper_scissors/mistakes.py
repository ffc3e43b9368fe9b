from twostars.spec import mistake

from .solution import Round, outcome


@mistake(part=1)
def sides_swapped(guide: list[Round]) -> int:
    """You get this if wins and losses are swapped. The first column is the opponent's."""
    return sum(mine + 1 + 3 * outcome(mine, theirs) for theirs, mine in guide)


@mistake(part=1)
def their_shape_scored(guide: list[Round]) -> int:
    """You get this if the points for the shape come from the opponent's and not from yours."""
    return sum(theirs + 1 + 3 * outcome(theirs, mine) for theirs, mine in guide)


@mistake(part=2)
def reply_turned_the_wrong_way(guide: list[Round]) -> int:
    """You get this if you pick the losing shape when you should win, and the other way round."""
    return sum((theirs - wanted + 1) % 3 + 1 + 3 * wanted for theirs, wanted in guide)
