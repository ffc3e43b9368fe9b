"""Treetop Tree House: one sweep along a line gives every tree's view back along it."""

from collections.abc import Iterator
from string import digits

from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.progress import tracked
from twostars.text import Text


def parse(text: Text) -> Grid:
    return text.grid(digits)


def part1(forest: Grid) -> int:
    return len({tree for line in tracked(sightlines(forest)) for tree in visible(forest, line)})


def part2(forest: Grid) -> int:
    return max(scenic_scores(forest))


def sightlines(forest: Grid) -> list[range]:
    """The cells of each row and column, from either end."""
    top, left = range(forest.width), range(forest.height)
    lines = [range(forest.cell((0, y)), forest.cell((forest.width, y))) for y in left]
    lines += [
        range(forest.cell((x, 0)), forest.cell((x, forest.height)), forest.stride) for x in top
    ]
    return lines + [line[::-1] for line in lines]


def visible(forest: Grid, line: range) -> Iterator[Cell]:
    """The trees that are taller than all before them."""
    tallest = ""
    for tree, height in zip(line, forest[line.start : line.stop : line.step]):
        if height > tallest:
            tallest = height
            yield tree


def scenic_scores(forest: Grid) -> list[int]:
    """For each cell, with 0 where there is no tree."""
    scores, heights = [int(mark != OUTSIDE) for mark in forest], forest.encode()
    for line in tracked(sightlines(forest)):
        row = heights[line.start : line.stop : line.step]
        blockers = [0] * len(row)  # where each tree's view ends
        scores[line[0]] = 0
        for place, tree in enumerate(line[1:], 1):
            end = place - 1
            while row[end] < row[place] and end:
                end = blockers[end]  # what a lower tree looks over, this one does too
            blockers[place] = end
            scores[tree] *= place - end
    return scores
