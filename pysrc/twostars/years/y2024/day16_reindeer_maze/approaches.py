from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.lib.search import cheapest_first, costs
from twostars.progress import share
from twostars.spec import Approach

from .scoring import TURN
from .solution import NO_WAY

State = tuple[Cell, int]  # a tile, and the step that the reindeer faces


def scores_from(maze: Grid, starts: list[State]) -> dict[State, int]:
    def onward(state: State) -> Iterator[tuple[State, int]]:
        cell, step = state
        if maze[cell + step] not in "#" + OUTSIDE:
            yield (cell + step, step), 1
        yield from (((cell, side), TURN) for side in maze.sides if abs(side) != abs(step))

    return costs(cheapest_first(starts, onward, 4 * (maze.count(".") + 2)))


def both_ends(maze: Grid) -> int:
    with share(0, 0.5):
        there = scores_from(maze, [(maze.index("S"), 1)])
    with share(0.5, 1):
        back = scores_from(maze, [(maze.index("E"), side) for side in maze.sides])
    if (maze.index("E"), 1) not in there:
        raise NoAnswer(NO_WAY)
    best = back[maze.index("S"), -1]
    return len({cell for (cell, step), score in there.items() if score + back[cell, -step] == best})


APPROACHES = (
    Approach(
        "both-ends",
        "Search from both ends",
        "O(tiles log tiles), twice",
        "Keeps the tiles where the score from the start and that to the end add up to the best.",
        part2=both_ends,
    ),
)
