"""Routes that visit each place once, by Held and Karp's method."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from twostars.progress import report


class Route(NamedTuple):
    cost: int
    places: tuple[int, ...]


def cheapest_routes(
    legs: Sequence[Mapping[int, int]], starts: Iterable[int]
) -> Iterator[list[Route]]:
    """The routes of one place, then of two, and so on to all: the cheapest for each set and end.

    `legs[a][b]` is the cost from a to b, if there is a way, and may be negative. The work doubles
    with each place, so the caller sets a limit.
    """
    layer = {(1 << start, start): Route(0, (start,)) for start in starts}
    done, work = 0, len(legs) << (len(legs) - 1)
    for _ in range(len(legs) - 1):
        yield list(layer.values())
        longer: dict[tuple[int, int], Route] = {}
        for (visited, end), (cost, places) in layer.items():
            for place, leg in legs[end].items():
                if not visited >> place & 1:
                    key = visited | 1 << place, place
                    if key not in longer or cost + leg < longer[key].cost:
                        longer[key] = Route(cost + leg, (*places, place))
            done += 1
            if done % 1_024 == 0:
                report(done, work)
        layer = longer
    yield list(layer.values())
