from collections.abc import Iterator
from math import prod

from twostars.lib.grids import Grid
from twostars.progress import tracked
from twostars.spec import Approach


def outlooks(forest: Grid) -> Iterator[tuple[str, list[str]]]:
    """Each tree's height, and the trees on its four sides, nearest first."""
    rows, columns = forest.rows(), forest.columns()
    for y in tracked(range(forest.height)):
        for x, (row, column) in enumerate((rows[y], column) for column in columns):
            yield row[x], [row[:x][::-1], row[x + 1 :], column[:y][::-1], column[y + 1 :]]


def seen_from_outside(forest: Grid) -> int:
    return sum(
        any(all(other < own for other in side) for side in sides) for own, sides in outlooks(forest)
    )


def best_view(forest: Grid) -> int:
    def distance(own: str, side: str) -> int:
        return next((steps for steps, other in enumerate(side, 1) if other >= own), len(side))

    return max(prod(distance(own, side) for side in sides) for own, sides in outlooks(forest))


APPROACHES = (
    Approach(
        "look-around",
        "Look out from each tree",
        "O(cells × side)",
        "Takes the four lines from every tree to the edge, and walks each until it is blocked.",
        seen_from_outside,
        best_view,
    ),
)
