from twostars.spec import mistake

from .solution import Farm


@mistake(part=1)
def exact_fit_refused(farm: Farm) -> int:
    """You get this if each present is given nine cells, and a region must have more than that."""
    return sum(9 * sum(counts) < width * length for width, length, counts in farm.regions)
