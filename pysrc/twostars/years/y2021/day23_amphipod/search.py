"""Dijkstra's search over burrows packed in 57 bits, by the energy spent on detours alone.

The low 21 bits hold three for each spot in the hallway: 0, or a kind plus 1. Each room then has
nine: two for each amphipod that must still leave, the front one lowest, under a leading 1.
"""

from itertools import dropwhile
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import Memory, kernel
from twostars.kernel.heap import Heap, pop, push
from twostars.kernel.table import Table, get, put

SPOTS = (0, 1, 3, 5, 7, 9, 10)
ENERGY = (1, 10, 100, 1000)
SORTED = 1 << 21 | 1 << 30 | 1 << 39 | 1 << 48
NEVER = 1 << 60
BURST = 2_048  # states in one call, each of which leads to at most 28


class Search(NamedTuple):
    queue: Heap
    costs: Table
    links: Table  # the state before, times 32, plus 8 × room + spot


def best_order(rooms: list[list[int]]) -> list[tuple[int, int]]:
    """The room and the spot of each move, given each room's kinds from front to back."""
    start = 0
    for room, kinds in enumerate(rooms):
        stack = 1
        for kind in dropwhile(room.__eq__, reversed(kinds)):
            stack = stack << 2 | kind
        start |= stack << 21 + 9 * room
    with Memory() as memory:
        queue = Heap.empty(memory, 1 << 17)
        costs, links = Table.empty(memory, 1 << 17), Table.empty(memory, 1 << 17)
        push(queue, 0, start)
        while not advance(Search(queue, costs, links)):
            if not queue.size[0]:
                raise NoAnswer("However they move, the amphipods block each other for good.")
            queue = queue.with_room(memory, 28 * BURST)
            costs, links = costs.with_room(memory, 28 * BURST), links.with_room(memory, 28 * BURST)
        order, state = [], SORTED
        while state != start:
            state, move = divmod(get(links, state, 0), 32)
            order.append(divmod(move, 8))
    return order[::-1]


@kernel
def advance(search: Search) -> bool:
    """Settle some states, and say whether the sorted one was among them."""
    for _ in range(BURST):
        if not search.queue.size[0]:
            break
        cost, state = pop(search.queue)
        if state == SORTED:
            return True
        if cost == get(search.costs, state, 0) and not go_home(search, state, cost):
            go_out(search, state, cost)
    return False


@kernel
def go_home(search: Search, state: int, cost: int) -> bool:
    """Going home costs the same at any time and hinders nobody, so nothing else need be tried."""
    for spot in range(7):
        kind = (state >> 3 * spot & 7) - 1
        if kind >= 0 and state >> 21 + 9 * kind & 511 == 1 and is_clear(state, kind, spot):
            offer(search, state & ~(7 << 3 * spot), cost, 32 * state + 8 * kind + spot)
            return True
    return False


@kernel
def go_out(search: Search, state: int, cost: int) -> None:
    for room in range(4):
        stack = state >> 21 + 9 * room & 511
        kind = stack & 3
        left = state ^ (stack ^ stack >> 2) << 21 + 9 * room
        door, home = 2 + 2 * room, 2 + 2 * kind
        for spot in range(7 if stack > 1 else 0):
            if state >> 3 * spot & 7 or not is_clear(state, room, spot):
                continue
            if not is_deadlock(state, kind, spot):
                detour = abs(door - SPOTS[spot]) + abs(SPOTS[spot] - home) - abs(door - home)
                after = left | kind + 1 << 3 * spot
                offer(search, after, cost + detour * ENERGY[kind], 32 * state + 8 * room + spot)


@kernel
def is_clear(state: int, room: int, spot: int) -> bool:
    """Whether nobody stands between a room's door and a spot."""
    low, high = min(spot + 1, room + 2), max(spot, room + 2)
    return not state & (1 << 3 * high) - (1 << 3 * low)


@kernel
def is_deadlock(state: int, kind: int, spot: int) -> bool:
    """Whether one who waited here would have to pass another who has to pass this one."""
    for other in range(min(spot + 1, kind + 2), max(spot, kind + 2)):
        theirs = (state >> 3 * other & 7) - 1
        if theirs >= 0 and min(other + 1, theirs + 2) <= spot < max(other, theirs + 2):
            return True
    return False


@kernel
def offer(search: Search, state: int, cost: int, link: int) -> None:
    if cost < get(search.costs, state, NEVER):
        put(search.costs, state, cost)
        put(search.links, state, link)
        push(search.queue, cost, state)
