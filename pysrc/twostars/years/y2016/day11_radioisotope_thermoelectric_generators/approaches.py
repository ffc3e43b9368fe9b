from collections.abc import Iterator
from itertools import combinations

from twostars.lib.search import breadth_first, first
from twostars.spec import Approach

from .search import TOP, Pair, is_safe
from .solution import Building

State = tuple[int, tuple[Pair, ...]]  # the lift's floor, and the pairs in a fixed order


def moves(state: State) -> Iterator[State]:
    lift, pairs = state
    floors = [floor for pair in pairs for floor in pair]
    here = [item for item, floor in enumerate(floors) if floor == lift]
    for to in (lift + 1, lift - 1):
        for load in [*combinations(here, 2), *combinations(here, 1)] if 0 <= to <= TOP else []:
            after = [to if item in load else floor for item, floor in enumerate(floors)]
            if is_safe(moved := tuple(map(Pair, after[::2], after[1::2]))):
                yield to, moved


def by_name(building: Building, *, extra: int = 0) -> int:
    pairs = (*building.values(), *[Pair(0, 0)] * extra)
    steps = breadth_first([(0, pairs)] * is_safe(pairs), moves, size=6 ** len(pairs) * 10)
    failure = "There is no safe way to bring everything to the top."
    return first(steps, lambda state: set(state[1]) <= {(TOP, TOP)}, failure).cost


APPROACHES = (
    Approach(
        "by-name",
        "Keep every name",
        "O(6^pairs)",
        "Searches breadth first over the floor of every item, so it meets each layout many times.",
        by_name,
        by_name,
    ),
)
