from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import best_tour, distances


@mistake(part=1)
def nearest_first(ducts: Grid) -> int:
    """You get this if you always go to the nearest point that is left. That can cost more later."""
    table = distances(ducts)
    at, total, left = 0, 0, list(range(1, len(table)))
    while left:
        distance, at = min((table[at][point], point) for point in left)
        total += distance
        left.remove(at)
    return total


@mistake(part=1)
def from_anywhere(ducts: Grid) -> int:
    """You get this if the route may begin at any point. It begins at 0."""
    table = [[0, *row] for row in distances(ducts)]
    return best_tour([[0] * (len(table) + 1), *table], home=False)[0]


@mistake(part=2)
def way_home_added_afterwards(ducts: Grid) -> int:
    """You get this if you add the way home to part 1's route. Another order may now be better."""
    table = distances(ducts)
    steps, order = best_tour(table, home=False)
    return steps + table[order[-1]][0]
