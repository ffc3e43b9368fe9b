from math import prod

from twostars.errors import NoAnswer
from twostars.spec import mistake

from .solution import Maps, haunt


@mistake(part=2)
def arrivals_multiplied(maps: Maps) -> int:
    """You get this if the ghosts' step counts are multiplied. They share a factor."""
    return prod(_first_goals(maps))


@mistake(part=2)
def slowest_ghost(maps: Maps) -> int:
    """You get this if a ghost waits on its goal for the others. Each has to walk on."""
    return max(_first_goals(maps))


def _first_goals(maps: Maps) -> list[int]:
    ghosts = haunt(maps)
    if not all(ghost.goals for ghost in ghosts):
        raise NoAnswer("A ghost never arrives.")
    return [ghost.goals[0] for ghost in ghosts]
