from twostars.spec import mistake

from .solution import Platform, course, load, part1, part2, twin


@mistake(part=2)
def lead_in_forgotten(platform: Platform, *, cycles: int) -> int:
    """You get this if the repeating stretch is taken to begin at the very first spin."""
    history, cycle = course(platform, cycles)
    return load(platform, history[cycle.start + cycles % cycle.period if cycle else cycles])


@mistake(part=2)
def one_spin_too_many(platform: Platform, *, cycles: int) -> int:
    """You get this if the layout after the first spin is numbered 0: that is one spin too many."""
    return part2(platform, cycles=cycles + 1)


@mistake(part=2)
def tilted_north_again(platform: Platform, *, cycles: int) -> int:
    """You get this if the rocks roll north once more before their load is measured."""
    history, cycle = course(platform, cycles)
    return part1(platform._replace(rocks=history[twin(cycle, cycles)]))
