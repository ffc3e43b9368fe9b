from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.lib.tours import Route, cheapest_routes
from twostars.spec import mistake

from .solution import NO_ROUTE, Atlas, best


def _from_the_first(atlas: Atlas) -> list[Route]:
    return last(cheapest_routes(atlas.distances, [0]))


@mistake(part=1)
def start_is_fixed(atlas: Atlas) -> int:
    """You get this if the trip always starts at the first place in the list. Any place will do."""
    return best(_from_the_first(atlas)).cost


@mistake(part=1)
def comes_home(atlas: Atlas) -> int:
    """You get this if the trip returns to where it began. It ends at the last new place."""
    home = atlas.distances[0]
    trips = [cost + home[way[-1]] for cost, way in _from_the_first(atlas) if way[-1] in home]
    if not trips:
        raise NoAnswer(NO_ROUTE)
    return min(trips)


@mistake(part=1)
def one_way_legs(atlas: Atlas) -> int:
    """You get this if a distance holds only in the direction in which it is written."""
    onward = [{b: far for b, far in row.items() if b > a} for a, row in enumerate(atlas.distances)]
    return best(last(cheapest_routes(onward, [0]))).cost
