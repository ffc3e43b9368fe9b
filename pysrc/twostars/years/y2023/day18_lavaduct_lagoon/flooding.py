"""The lagoon as all that a flood from outside leaves dry, which holds for any closed trench."""

from collections.abc import Sequence
from itertools import pairwise

from twostars.lib.grids import Grid
from twostars.lib.points import Point
from twostars.progress import report

from .meta import PATCHES

OPEN, WET = b".~"


def between_corners(loop: list[Point]) -> int:
    columns, rows = (sorted(set(axis)) for axis in zip(*loop))
    return left_dry(loop, columns, rows)


def left_dry(loop: list[Point], columns: Sequence[int], rows: Sequence[int]) -> int:
    """The ground is cut into patches: these columns and rows, and the gaps between them."""
    widths, heights = _breadths(columns), _breadths(rows)
    PATCHES.check(len(widths) * len(heights))
    ground = Grid.filled(len(widths), len(heights))
    across, down = ({at: 2 * i + 1 for i, at in enumerate(axis)} for axis in (columns, rows))
    patches = bytearray(ground.encode())
    for side in pairwise(loop):
        low, high = sorted(ground.cell((across[x], down[y])) for x, y in side)
        step = 1 if high - low < ground.stride else ground.stride
        patches[low : high + 1 : step] = b"#" * ((high - low) // step + 1)
    dry, flooded = sum(widths) * sum(heights), 0
    shore = [ground.cell((0, 0))]
    while shore:
        if patches[at := shore.pop()] == OPEN:
            patches[at] = WET
            y, x = divmod(at - 1, ground.stride)
            dry -= widths[x] * heights[y - 1]
            shore += [at + step for step in ground.sides if patches[at + step] == OPEN]
            flooded += 1
            if not flooded % 4_096:
                report(flooded, len(patches))
    return dry


def _breadths(lines: Sequence[int]) -> list[int]:
    """In metres, with a margin on each side. A gap may have none, and still lets the flood by."""
    return [0, *(breadth for a, b in pairwise(lines) for breadth in (1, b - a - 1)), 1, 0]
