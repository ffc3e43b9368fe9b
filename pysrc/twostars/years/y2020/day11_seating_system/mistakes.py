from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def counts_itself(rows: list[str], *, tolerance: int) -> int:
    """You get this if a taken seat is counted among its own neighbours."""
    return part1(rows, tolerance=tolerance - 1)


@mistake(part=2)
def tolerance_unchanged(rows: list[str], *, tolerance: int) -> int:
    """You get this if people still leave at four taken seats in view. In part 2 it takes five."""
    return part2(rows, tolerance=4)


@mistake(part=2)
def looks_only_next_door(rows: list[str], *, tolerance: int) -> int:
    """You get this if the tolerance is raised, but people still see no further than one cell."""
    return part1(rows, tolerance=tolerance)
