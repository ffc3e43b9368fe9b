"""A breadth-first search over layouts that have no names.

A pair's kind is 4 × its generator's floor + its microchip's. A layout is one number: two bits for
the lift, then four for the count of each kind. The last kind, at the top, is whatever is left.
"""

from collections.abc import Collection
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import U8, Memory, kernel
from twostars.kernel.table import Table, add
from twostars.progress import report

from .meta import PAIRS

TOP = 3
GOAL = TOP  # the lift at the top, and no pair of another kind
WEIGHTS = (*(4 << 4 * kind for kind in range(15)), 0)
BURST, MOST_MOVES = 1_000, 2 * 8 * 9


class Pair(NamedTuple):
    generator: int
    chip: int


def layout(lift: int, pairs: Collection[Pair]) -> int:
    return lift + sum(WEIGHTS[4 * generator + chip] for generator, chip in pairs)


def is_safe(pairs: Collection[Pair]) -> bool:
    radiated = {generator for generator, _ in pairs}
    return all(chip == generator or chip not in radiated for generator, chip in pairs)


def shortest_route(pairs: Collection[Pair]) -> list[int]:
    """The layouts from the start until everything is at the top."""
    PAIRS.check(len(pairs))
    if all(pair == (TOP, TOP) for pair in pairs):
        return [layout(0, pairs)]
    if not is_safe(pairs):
        raise NoAnswer("A microchip is fried before the first step.")
    with Memory() as memory:
        seen, counts = Table.empty(memory, BURST), memory.zeros(U8, 16)
        add(seen, layout(0, pairs))
        done = goal = 0
        while not goal:
            if done == seen.size[0]:
                raise NoAnswer("There is no safe way to bring everything to the top.")
            seen = seen.with_room(memory, BURST * MOST_MOVES)
            done, goal = _spread(seen, counts, len(pairs), done)
            report(done, 6 * (len(pairs) + 1) ** 4)  # a little over the layouts that are met
        route = [GOAL]
        while goal:
            goal = seen.values[goal]
            route.append(seen.keys[goal])
        return route[::-1]


@kernel
def _spread(seen: Table, counts: U8, pairs: int, done: int) -> tuple[int, int]:
    """Expand some layouts, noting where each new one came from. Gives the goal's place, or 0."""
    for place in range(done, done + BURST):
        if place == seen.size[0]:
            return place, 0
        key, left = seen.keys[place], pairs
        for kind in range(15):
            counts[kind] = key >> 2 + 4 * kind & 15
            left -= counts[kind]
        counts[15] = left
        lift = key & 3
        for to in (lift + 1, lift - 1):
            if 0 <= to <= TOP and _carry(seen, counts, place, key - lift + to, lift, 0, 2):
                return place, seen.size[0] - 1
    return done + BURST, 0


@kernel
def _carry(seen: Table, counts: U8, place: int, key: int, lift: int, least: int, room: int) -> bool:
    """Load each item from the `least` on, and perhaps another. Says whether that met the goal.

    Items 0 to 3 are generators and 4 to 7 microchips, by the floor of their partner.
    """
    to = key & 3
    for item in range(least, 8):
        old = 4 * lift + item if item < 4 else 4 * (item - 4) + lift
        new = 4 * to + item if item < 4 else 4 * (item - 4) + to
        if counts[old]:
            counts[old] -= 1
            counts[new] += 1
            moved = key - WEIGHTS[old] + WEIGHTS[new]
            if not _fries(counts, lift) and not _fries(counts, to) and add(seen, moved):
                seen.values[seen.size[0] - 1] = place
                if moved == GOAL:
                    return True
            if room > 1 and _carry(seen, counts, place, moved, lift, item, 1):
                return True
            counts[old] += 1
            counts[new] -= 1
    return False


@kernel
def _fries(counts: U8, floor: int) -> bool:
    generators = chips = 0
    for other in (0, 1, 2, 3):
        generators += counts[4 * floor + other]
        chips += counts[4 * other + floor]
    return generators > 0 and chips > counts[5 * floor]
