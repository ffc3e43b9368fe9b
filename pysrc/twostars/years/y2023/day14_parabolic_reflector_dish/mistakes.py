from twostars.lib.cycles import until_repeat
from twostars.spec import mistake

from .meta import SPINS
from .solution import Platform, load, part1, part2, spins


@mistake(part=2)
def lead_in_forgotten(platform: Platform, *, cycles: int) -> int:
    """You get this if the repeating stretch is taken to begin at the very first spin."""
    history, cycle = until_repeat(SPINS.over(spins(platform)))
    assert cycle
    return load(platform, history[cycle.start + cycles % cycle.period])


@mistake(part=2)
def one_spin_too_many(platform: Platform, *, cycles: int) -> int:
    """You get this if the layout after the first spin is numbered 0: that is one spin too many."""
    return part2(platform, cycles=cycles + 1)


@mistake(part=2)
def tilted_north_again(platform: Platform, *, cycles: int) -> int:
    """You get this if the rocks roll north once more before their load is measured."""
    history, cycle = until_repeat(SPINS.over(spins(platform)))
    assert cycle
    return part1(platform._replace(rocks=history[cycle.fold(cycles)[1]]))
