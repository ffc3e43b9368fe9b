from twostars.spec import mistake

from .solution import Write, part1, part2


@mistake(part=1)
def nothing_overwritten(writes: list[Write]) -> int:
    """You get this if every write is added up, even one that a later write replaces."""
    return sum(part1([write]) for write in writes)


@mistake(part=2)
def zero_clears_the_bit(writes: list[Write]) -> int:
    """You get this if a 0 in the mask clears a bit of the address. It now leaves it alone."""
    return part2([write._replace(address=0) for write in writes])


@mistake(part=2)
def value_masked_too(writes: list[Write]) -> int:
    """You get this if the mask still changes the value. In part 2 it changes only the address."""
    return part2([write._replace(value=part1([write])) for write in writes])
