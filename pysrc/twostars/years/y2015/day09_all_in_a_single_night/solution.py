"""All in a Single Night: what is left of a trip depends on where it has been, not in what order."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.lib.tours import Route, cheapest_routes
from twostars.text import Text

from .meta import PLACES

NO_ROUTE = "No route visits every place exactly once."


class Atlas(NamedTuple):
    names: list[str]
    distances: list[dict[int, int]]


def parse(text: Text) -> Atlas:
    legs = text.each("{from:word} to {to:word} = {distance:natural}")
    text.check(legs, lambda leg: leg[0] != leg[1], "two different places")
    text.distinct((" to ".join(sorted(leg[:2])) for leg in legs), "The leg")
    names = list(dict.fromkeys(name for leg in legs for name in leg[:2]))
    PLACES.check(len(names))
    distances: list[dict[int, int]] = [{} for _ in names]
    for here, there, distance in legs:
        a, b = names.index(here), names.index(there)
        distances[a][b] = distances[b][a] = distance
    return Atlas(names, distances)


def part1(atlas: Atlas) -> int:
    return best(last(routes(atlas, 1))).cost


def part2(atlas: Atlas) -> int:
    return -best(last(routes(atlas, -1))).cost


def routes(atlas: Atlas, sign: int) -> Iterator[list[Route]]:
    """With a sign of −1, the cheapest route is the longest."""
    legs = [{to: sign * far for to, far in row.items()} for row in atlas.distances]
    return cheapest_routes(legs, range(len(legs)))


def best(found: list[Route]) -> Route:
    if not found:
        raise NoAnswer(NO_ROUTE)
    return min(found)
