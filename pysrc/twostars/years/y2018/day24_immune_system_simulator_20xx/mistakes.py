from twostars.spec import mistake

from .armies import Group
from .fighting import outcome
from .solution import first_win

_LOOKED_AT = 200  # boosts before the first that wins


@mistake(part=2)
def stalemate_counts_as_a_win(groups: list[Group]) -> int:
    """You get this if a battle counts as won when the immune system merely survives it."""
    winning = first_win(groups).boost
    boosts = range(max(0, winning - _LOOKED_AT), winning + 1)
    return next(end.immune for boost in boosts if (end := outcome(groups, boost, False)).immune)
