"""Reindeer Maze: a move lies on a best path if it ends on one and the scores differ by its cost."""

from collections.abc import Iterator, Sequence

from twostars.errors import NoAnswer
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import Step, breadth_first
from twostars.text import Text

from .meta import TILES
from .scoring import NEVER, TURN, lowest_scores

NO_WAY = "No path leads from S to E."


def parse(text: Text) -> Grid:
    maze = text.grid("#.", once="SE")
    TILES.check(maze.width * maze.height)
    return maze


def part1(maze: Grid) -> int:
    scores = lowest_scores(maze)
    return scores[finishes(maze, scores)[0]]


def part2(maze: Grid) -> int:
    scores = lowest_scores(maze)
    return len({step.state // 4 for step in walk_back(maze, scores, finishes(maze, scores))})


def facings(cell: Cell) -> range:
    return range(4 * cell, 4 * cell + 4)


def finishes(maze: Grid, scores: Sequence[int]) -> list[int]:
    """The cheapest of the states on the end tile."""
    ends = facings(maze.index("E"))
    best = min(scores[state] for state in ends)
    if best == NEVER:
        raise NoAnswer(NO_WAY)
    return [state for state in ends if scores[state] == best]


def walk_back(maze: Grid, scores: Sequence[int], ends: list[int]) -> Iterator[Step[int]]:
    """Every state on a cheapest way to one of the ends."""

    def earlier(state: int) -> list[int]:
        cell, facing = divmod(state, 4)
        moves = [(4 * cell + (facing + turn) % 4, TURN) for turn in (-1, 1)]
        moves.append((state - 4 * maze.sides[facing], 1))
        return [before for before, cost in moves if scores[before] + cost == scores[state]]

    return breadth_first(ends, earlier)
