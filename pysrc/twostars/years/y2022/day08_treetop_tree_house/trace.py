"""Part 1 sweeps the lines. Part 2 shows the view from each tree that beats all before it."""

from collections.abc import Iterator
from string import digits

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import evolution
from twostars.frames.views import chart
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.lib.idioms import sign
from twostars.words import plural

from .solution import scenic_scores, sightlines, visible

TREES: Legend = {d: ("0 to 4 high", "empty") if d < "5" else ("5 to 9", "dim") for d in digits}


def trace(forest: Grid, part: int) -> Trace:
    return _sweeps(forest) if part == 1 else _views(forest)


def _sweeps(forest: Grid) -> Trace:
    legend: Legend = {**TREES, "v": ("visible", "green"), "*": ("on this line", "hot")}
    sides = dict(zip(forest.sides, ("south", "west", "north", "east")))
    seen: set[Cell] = set()

    def sweeps() -> Iterator[tuple[range, list[Cell]]]:
        for line in sorted(sightlines(forest), key=lambda line: line.step, reverse=True):
            trees = list(visible(forest, line))
            seen.update(trees)
            yield line, trees

    def caption(_: int, sweep: tuple[range, list[Cell]]) -> str:
        line, trees = sweep
        x, y = forest.point(line[0])
        where = f"row {y + 1}" if line.step == sign(line.step) else f"column {x + 1}"
        return f"From the {sides[line.step]}, {where} shows {plural(len(trees), 'tree')}."

    return evolution(
        sweeps(),
        lambda sweep: chart("The forest", forest, legend, {"v": seen, "*": sweep[1]}),
        caption,
        lambda _: (f"From outside you can see {plural(len(seen), 'tree')}.", len(seen)),
    )


def _views(forest: Grid) -> Trace:
    legend: Legend = {**TREES, "v": ("in view", "green"), "*": ("the tree house", "gold")}
    scores = scenic_scores(forest)

    def records() -> Iterator[Cell]:
        best = -1
        for tree in forest.cells():
            if scores[tree] > best:
                best = scores[tree]
                yield tree

    def view(tree: Cell, step: int) -> range:
        end = tree
        while forest[end + step] != OUTSIDE and (end == tree or forest[end] < forest[tree]):
            end += step
        return range(tree + step, end + step, step)

    def picture(tree: Cell) -> list[Panel]:
        seen = [other for step in forest.sides for other in view(tree, step)]
        return chart("The forest", forest, legend, {"v": seen, "*": [tree]})

    def caption(_: int, tree: Cell) -> str:
        product = " × ".join(str(len(view(tree, step))) for step in forest.sides)
        return f"The best so far is a tree of height {forest[tree]}: {product} = {scores[tree]:,}."

    return evolution(
        records(), picture, caption, lambda t: (f"No tree beats {scores[t]:,}.", scores[t])
    )
