from functools import partial

from twostars.lib.grids import Cell, Grid
from twostars.lib.search import cheapest_first, first
from twostars.spec import Approach

from .solution import ends, tiled


def search(cave: Grid, *, tiles: int = 1, guided: bool = False) -> int:
    whole = tiled(cave, tiles)
    start, goal = ends(whole)

    def onward(at: Cell) -> list[tuple[Cell, int]]:
        return [(near, int(whole[near])) for near in whole.around(at)]

    def steps_left(at: Cell) -> int:
        return sum(divmod(goal - at, whole.stride))

    steps = cheapest_first([start], onward, len(whole), estimate=steps_left if guided else None)
    return first(steps, goal.__eq__, "No way leads across the cave.").cost


APPROACHES = (
    Approach(
        "dijkstra",
        "Dijkstra with a heap",
        "O(cells × log cells)",
        "Always goes on from the cell with the least total so far.",
        search,
        search,
    ),
    Approach(
        "a-star",
        "A*",
        "O(cells × log cells)",
        "Adds the steps still to go. A step really costs far more than 1, so this saves little.",
        partial(search, guided=True),
        partial(search, guided=True),
    ),
)
