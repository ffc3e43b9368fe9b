"""The search spreading by a turn's worth of points at a time, then the walk back from the end."""

from collections import defaultdict
from functools import partial
from itertools import groupby

from twostars.frames import Frame, Legend, Trace
from twostars.frames.views import chart
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import first
from twostars.words import plural

from .scoring import TURN, lowest_scores
from .solution import NO_WAY, finishes, walk_back

LEGEND: Legend = {
    ".": ("open", "empty"),
    "#": ("wall", "dim"),
    "S": ("start and end", "gold"),
    "E": ("start and end", "gold"),
    "o": ("reached", "blue"),
    "*": ("just reached", "hot"),
}
BEST: Legend = {mark: LEGEND[mark] for mark in ".#SE"} | {"O": ("on a best path", "hot")}


def trace(maze: Grid, part: int) -> Trace:
    scores = lowest_scores(maze)
    ends = finishes(maze, scores)
    best = scores[ends[0]]

    def frame(caption: str, legend: Legend, marks: dict[str, list[Cell]]) -> Frame:
        landmarks = {mark: maze.cells(mark) for mark in "SE"}
        return Frame(caption, chart("The maze", maze, legend, marks | landmarks))

    waves = defaultdict(list)
    for cell in maze.cells(".SE"):
        if (score := min(scores[4 * cell : 4 * cell + 4])) <= best:
            waves[score // TURN].append(cell)
    reached: list[Cell] = []
    for turns, wave in sorted(waves.items()):
        reached += wave
        caption = f"Under {(turns + 1) * TURN:,} points reach {plural(len(reached), 'tile')}."
        yield partial(frame, caption, LEGEND, {"o": reached, "*": wave})

    steps = walk_back(maze, scores, ends)
    if part == 1:
        route = [state // 4 for state in first(steps, lambda s: not scores[s], NO_WAY).route()]
        count = len(set(route))
        moves = f"{plural(count - 1, 'step')} and {plural(len(route) - count, 'turn')}"
        yield frame(f"A best path has {moves}: {best:,}.", BEST, {"O": route})._replace(answer=best)
        return
    seats: list[Cell] = []
    for _, group in groupby(steps, lambda step: step.cost // 8):
        seats += [step.state // 4 for step in group]
        count = len(set(seats))
        caption = f"Walking back over moves that fit the scores has found {plural(count, 'tile')}."
        yield partial(frame, caption, BEST, {"O": seats})
    yield frame(f"Best paths cover {count:,} tiles.", BEST, {"O": seats})._replace(answer=count)
