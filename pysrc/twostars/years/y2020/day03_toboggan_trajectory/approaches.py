"""Reading one square a row is already the best way. The oracle counts along repeating rows."""

from itertools import cycle, islice
from math import prod

from twostars.spec import Approach

from .solution import SLOPES, Forest


def slide(forest: Forest, *, right: int, down: int) -> int:
    x = y = trees = 0
    while y + down < len(forest):
        x, y = x + right, y + down
        trees += next(islice(cycle(forest[y]), x, None)) == "#"
    return trees


def slide_all(forest: Forest) -> int:
    return prod(slide(forest, right=right, down=down) for right, down in SLOPES)


ORACLE = Approach(
    "repeat", "Repeat the map", "O(n²)", "Counts along each repeating row.", slide, slide_all
)
APPROACHES = ()
