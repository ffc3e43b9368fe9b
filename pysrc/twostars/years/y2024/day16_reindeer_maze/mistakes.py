from twostars.lib.grids import Grid
from twostars.lib.search import first
from twostars.spec import mistake

from .scoring import lowest_scores
from .solution import NO_WAY, facings, finishes, part1, walk_back


@mistake(part=1)
def starts_facing_north(maze: Grid) -> int:
    """You get this if the reindeer starts facing north. It faces east."""
    return part1(maze.turned())


@mistake(part=2)
def one_best_path_only(maze: Grid) -> int:
    """You get this if each state remembers one way to it, and forgets others that tie with it."""
    scores = lowest_scores(maze)
    steps = walk_back(maze, scores, finishes(maze, scores))
    return len({state // 4 for state in first(steps, lambda s: not scores[s], NO_WAY).route()})


@mistake(part=2)
def every_facing_at_the_end(maze: Grid) -> int:
    """You get this if you walk back from every facing at E, though some cost more than the best."""
    ends = list(facings(maze.index("E")))
    return len({step.state // 4 for step in walk_back(maze, lowest_scores(maze), ends)})
