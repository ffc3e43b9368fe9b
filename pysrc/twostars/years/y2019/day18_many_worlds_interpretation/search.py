"""The shortest order of keys. Every move adds one key, so states are settled in order of entry.

A state is one number: 26 bits of keys held, then five bits for the place of each robot.
"""

from itertools import accumulate
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I64, Memory, kernel
from twostars.kernel.table import Table, enter
from twostars.lib.grids import Cell, Grid
from twostars.limits import Limit
from twostars.progress import report

from .meta import STATES
from .routes import KEYS, routes_from, tunnels

LOCKED = "Some keys can never be reached."
HELD = (1 << 26) - 1
BEFORE = 24  # a state's value is its steps, above so many bits for the state that it came from
BURST = 1_000


class Moves(NamedTuple):
    """The routes from place p have the indices first[p] up to first[p + 1]."""

    first: I64
    ends: I64
    steps: I64
    needs: I64


class Tour(NamedTuple):
    stops: list[tuple[int, list[Cell]]]  # at the start and at each key: steps, and robots' cells
    states: int


def shortest_tour(vault: Grid, limit: Limit = STATES) -> Tour:
    entrances, links = vault.cells("@"), tunnels(vault)
    places = [*map(vault.find, KEYS), *entrances]
    index = {cell: place for place, cell in enumerate(places)}
    routes = [routes_from(vault, links, cell) if cell >= 0 else [] for cell in places]
    every = [route for some in routes for route in some]
    shifts = range(26, 26 + 5 * len(entrances), 5)
    with Memory() as memory:
        moves = Moves(
            memory.array(I64, accumulate(map(len, routes), initial=0)),
            memory.array(I64, (index[route.end] for route in every)),
            memory.array(I64, (route.steps for route in every)),
            memory.array(I64, (route.needs for route in every)),
        )
        table = Table.empty(memory, 1)
        enter(table, sum(place << shift for place, shift in enumerate(shifts, 26)))
        done = 0
        while done < (count := table.size[0]):
            if count > limit.most:
                raise limit.error()
            table = table.with_room(memory, BURST * 26 * len(entrances))
            done = _expand(table, moves, len(entrances), done)
            report(done, done + 30_000)
        if table.keys[count - 1] & HELD != sum(KEYS[key] for key in KEYS if key in vault):
            raise NoAnswer(LOCKED)
        chain = [_best(table)]
        while chain[-1]:
            chain.append(table.values[chain[-1]] % (1 << BEFORE))
        path = [(table.values[entry] >> BEFORE, table.keys[entry]) for entry in reversed(chain)]
    return Tour(
        [(steps, [places[state >> s & 31] for s in shifts]) for steps, state in path], count
    )


@kernel
def _expand(table: Table, moves: Moves, robots: int, entry: int) -> int:
    """Take every move from a burst of entries, and give the entry that is next."""
    first, ends, steps, needs = moves
    stop = entry + BURST
    while entry < min(stop, table.size[0]):
        state, so_far = table.keys[entry], table.values[entry] >> BEFORE
        for shift in range(26, 26 + 5 * robots, 5):
            place = state >> shift & 31
            for route in range(first[place], first[place + 1]):
                end = ends[route] & 31
                if not (state >> end & 1 or needs[route] & ~state):
                    new = enter(table, (state | 1 << end) ^ (place ^ end) << shift)
                    value = (so_far + steps[route]) << BEFORE | entry
                    if not table.values[new] or value < table.values[new]:
                        table.values[new] = value
        entry += 1
    return entry


@kernel
def _best(table: Table) -> int:
    """Of the entries that hold as many keys as the last, the one with the fewest steps."""
    best = table.size[0] - 1
    held = table.keys[best] & HELD
    for entry in range(table.size[0]):
        if table.keys[entry] & HELD == held and table.values[entry] < table.values[best]:
            best = entry
    return best
