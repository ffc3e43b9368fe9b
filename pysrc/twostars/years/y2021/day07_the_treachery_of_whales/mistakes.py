from twostars.spec import mistake

from .solution import fuel, rising


@mistake(part=2)
def mean_rounded(crabs: list[int]) -> int:
    """You get this if only the nearest position to the mean is tried. It is not always the best."""
    return fuel(crabs, (2 * sum(crabs) + len(crabs)) // (2 * len(crabs)), rising)


@mistake(part=2)
def only_where_a_crab_is(crabs: list[int]) -> int:
    """You get this if only positions that already hold a crab are tried."""
    mean = sum(crabs) // len(crabs)
    below = max(crab for crab in crabs if crab <= mean)
    above = min((crab for crab in crabs if crab > mean), default=below)
    return min(fuel(crabs, below, rising), fuel(crabs, above, rising))
