from functools import partial
from itertools import pairwise, permutations
from math import factorial

from twostars.lib.grids import Cell, Grid
from twostars.lib.search import breadth_first, first
from twostars.progress import counted
from twostars.spec import Approach

from .solution import distances, points


def one_search(ducts: Grid, home: bool) -> int:
    start, *others = points(ducts)
    bits = {cell: 1 << index for index, cell in enumerate(others)}
    everything = sum(bits.values())

    def onward(state: tuple[Cell, int]) -> list[tuple[Cell, int]]:
        return [(near, state[1] | bits.get(near, 0)) for near in ducts.around(state[0], but="#")]

    steps = breadth_first([(start, 0)], onward, ducts.count(".") << len(others))
    stuck = "Some point cannot be reached from 0."
    return first(steps, lambda s: s[1] == everything and (s[0] == start or not home), stuck).cost


def every_order(ducts: Grid, home: bool) -> int:
    table = distances(ducts)
    orders = counted(permutations(range(1, len(table))), factorial(len(table) - 1))
    end = [0] if home else []
    return min(sum(table[a][b] for a, b in pairwise([0, *order, *end])) for order in orders)


APPROACHES = (
    Approach(
        "one-search",
        "One great search",
        "O(2ᵏ × squares)",
        "Searches square by square, with the set of points visited as part of the state.",
        partial(one_search, home=False),
        partial(one_search, home=True),
    ),
    Approach(
        "every-order",
        "Distances, then every order",
        "O(k × squares + k!)",
        "Floods the map from each point, then adds up the distances for each order of visits.",
        partial(every_order, home=False),
        partial(every_order, home=True),
    ),
)
