"""The ways from each entrance and key to the keys, with what must be held to take them."""

from heapq import heappop, heappush
from string import ascii_letters, ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from twostars.lib.bitboard import from_rows, indices, without_dead_ends
from twostars.lib.grids import Cell, Grid

from .meta import ROUTES

KEYS = {letter: 1 << index for index, letter in enumerate(ascii_lowercase)}
DOORS = dict(zip(ascii_uppercase, KEYS.values()))
Tunnels = dict[Cell, dict[Cell, int]]  # the steps from each place to those beside it


class Route(NamedTuple):
    end: Cell
    steps: int
    needs: int  # the keys of its doors, and those that lie on it: they are fetched first


def tunnels(vault: Grid) -> Tunnels:
    """The map without dead ends, and with each corridor as one link between forks and letters."""
    empty, kept = from_rows([vault], ".", 0), from_rows([vault], "@" + ascii_letters, 0)
    floor = set(indices(without_dead_ends(empty | kept, kept, vault.stride)))
    links = {at: {at + step: 1 for step in vault.sides if at + step in floor} for at in floor}
    waiting = sorted(floor)
    while waiting:
        at = waiting.pop()
        if at in links and len(links[at]) <= 2 and vault[at] == ".":
            ends = links.pop(at)
            for end in ends:
                del links[end][at]
            if len(ends) == 2:
                (one, there), (other, back) = ends.items()
                if other not in links[one]:
                    links[one][other] = links[other][one] = there + back
                    continue
                links[one][other] = links[other][one] = min(links[one][other], there + back)
            waiting += ends
    return links


def routes_from(vault: Grid, links: Tunnels, start: Cell) -> list[Route]:
    """Where the maze has loops, a longer route is kept if it avoids a door of each shorter one."""
    found, count = [], 0
    arrivals: dict[Cell, list[int]] = {at: [] for at in links}  # the doors of each route so far
    heap = [(0, 0, 0, start)]
    while heap:
        steps, doors, keys, at = heappop(heap)
        if arrivals[at] and any(earlier & doors == earlier for earlier in arrivals[at]):
            continue
        arrivals[at].append(doors)
        if (count := count + 1) > ROUTES.most + len(links):
            raise ROUTES.error()
        if vault[at] in KEYS and at != start:
            found.append(Route(at, steps, doors | keys))
            keys |= KEYS[vault[at]]
        for end, length in links[at].items():
            if doors not in arrivals[end]:
                heappush(heap, (steps + length, doors | DOORS.get(vault[end], 0), keys, end))
    return found
