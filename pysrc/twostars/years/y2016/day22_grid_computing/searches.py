"""Searches for clusters that are unlike real ones."""

from collections.abc import Iterator
from itertools import pairwise

from twostars.lib.points import ORIGIN, Point
from twostars.lib.search import breadth_first, first

from .meta import KEPT
from .nodes import Cluster

Move = tuple[Point, Point]  # where data comes from, and where it goes
State = tuple[tuple[int, ...], int]  # what each node holds, and which has the goal
STUCK = "No moves bring the goal's data to the top left."


def sliding_moves(floor: set[Point], hole: Point, goal: Point) -> list[Move]:
    """Where all tiles are alike, a state is the places of the hole and of the goal."""

    def onward(state: tuple[Point, Point]) -> list[tuple[Point, Point]]:
        hole, goal = state
        return [(at, hole if at == goal else goal) for at in hole.around() if at in floor]

    steps = breadth_first([(hole, goal)], onward, len(floor) ** 2)
    route = first(steps, lambda state: state[1] == ORIGIN, STUCK).route()
    return [(after[0], before[0]) for before, after in pairwise(route)]


def any_moves(cluster: Cluster, goal: Point) -> list[Move]:
    """By the rules alone. A state is what every node holds, so few can be kept."""
    places = sorted(cluster)
    index = {at: i for i, at in enumerate(places)}
    links = [
        (index[a], index[b], cluster[b].size) for a in places for b in a.around() if b in index
    ]
    most, made = KEPT.most // len(places), set()

    def onward(state: State) -> Iterator[State]:
        used, holder = state
        for source, target, size in links:
            if used[source] and used[source] + used[target] <= size:
                after = list(used)
                after[source], after[target] = 0, used[source] + used[target]
                made.add(new := (tuple(after), target if source == holder else holder))
                if len(made) > most:
                    raise KEPT.error()
                yield new

    start = tuple(cluster[at].used for at in places), index[goal]
    route = first(breadth_first([start], onward, most), lambda s: s[1] == 0, STUCK).route()
    changes = ([new - old for old, new in zip(a[0], b[0])] for a, b in pairwise(route))
    return [(places[c.index(min(c))], places[c.index(max(c))]) for c in changes]
