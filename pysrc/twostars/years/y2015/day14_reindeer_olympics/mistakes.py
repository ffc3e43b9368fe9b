from collections import Counter

from twostars.spec import mistake

from .solution import Reindeer, positions


@mistake(part=1)
def last_cycle_left_out(herd: list[Reindeer], *, seconds: int) -> int:
    """You get this if only whole cycles count. The race ends in the middle of one."""
    return max(deer.distance(seconds - seconds % (deer.flight + deer.rest)) for deer in herd)


@mistake(part=1)
def mean_speed(herd: list[Reindeer], *, seconds: int) -> int:
    """You get this if each reindeer moves steadily at its mean speed."""
    return max(seconds * deer.speed * deer.flight // (deer.flight + deer.rest) for deer in herd)


@mistake(part=2)
def first_of_the_leaders(herd: list[Reindeer], *, seconds: int) -> int:
    """You get this if only the first of several leaders gets a point. They all do."""
    return max(Counter(row.index(max(row)) for row in positions(herd, seconds)).values())


@mistake(part=2)
def last_of_the_leaders(herd: list[Reindeer], *, seconds: int) -> int:
    """You get this if only the last of several leaders gets a point. They all do."""
    return max(Counter(row[::-1].index(max(row)) for row in positions(herd, seconds)).values())
