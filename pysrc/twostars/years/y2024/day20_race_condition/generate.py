"""One track with no fork: a long way through a maze, bent outwards until little room is left."""

from itertools import pairwise
from random import Random

from twostars.lib.grids import Cell, Grid
from twostars.lib.idioms import last
from twostars.lib.search import breadth_first
from twostars.making import lines, maze


def generate(rng: Random, size: int, rare: bool) -> str:
    walls = maze(rng, size // 2, size // 2, loops=0.1 * rare)
    start = walls.cell((size // 4 * 2 + 1, size // 4 * 2 + 1))
    route = last(breadth_first([start], lambda at: walls.around(at, but="#"))).route()
    solid = Grid.filled(walls.width, walls.height, "#")
    track = walls if rare else solid.painted({".": _bent(rng, walls, route[::2])})
    return lines(track.painted({"S": [start], "E": route[-1:]}).rows())


def rarity(track: Grid) -> str | None:
    rows, columns = track.rows(), track.columns()
    if (rows[0] + rows[-1] + columns[0] + columns[-1]).strip("#"):
        return "a gap in the outer wall"
    cells = track.cells(".SE")
    if any(len(track.around(at, but="#")) != 1 + (track[at] == ".") for at in cells):
        return "a fork or a dead end in the track"
    reached = breadth_first(track.cells("S"), lambda at: track.around(at, but="#"))
    if last(reached).cost + 1 < len(cells):
        return "track that cannot be reached"
    return None if track.width == track.height else "a map that is not square"


def _bent(rng: Random, walls: Grid, rooms: list[Cell]) -> list[Cell]:
    """The cells of a way through these rooms, with detours into free rooms beside it."""
    every = (
        walls.cell((x, y)) for x in range(1, walls.width, 2) for y in range(1, walls.height, 2)
    )
    free, links, cells = set(every) - set(rooms), list(pairwise(rooms)), []
    while links:
        one, other = links.pop(rng.randrange(len(links)))
        if ways := [2 * s for s in walls.sides if {one + 2 * s, other + 2 * s} <= free]:
            aside = rng.choice(ways)
            free -= {one + aside, other + aside}
            links += pairwise([one, one + aside, other + aside, other])
        else:
            cells += [one, (one + other) // 2, other]
    return cells
