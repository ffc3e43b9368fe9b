from twostars.spec import mistake

from .search import Component
from .solution import LENGTH, best, part1


@mistake(part=1)
def doubles_left_out(components: list[Component]) -> int:
    """You get this if a component with two equal ports is never used."""
    return part1([(a, b) for a, b in components if a != b])


@mistake(part=2)
def gives_the_length(components: list[Component]) -> int:
    """You get this if you give the longest bridge's length. Its strength is asked for."""
    return len(best(components, LENGTH))
