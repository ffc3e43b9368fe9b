from twostars.lib.grids import Grid
from twostars.progress import tracked
from twostars.spec import Approach

from .beams import lit_by
from .solution import entries


def from_the_corner(floor: Grid) -> int:
    return lit_by(floor, entries(floor)[0])


def from_every_edge(floor: Grid) -> int:
    return max(lit_by(floor, entry) for entry in tracked(entries(floor)))


APPROACHES = (
    Approach(
        "seen-set",
        "Remember every tile and heading",
        "O(side × cells)",
        "Moves all beams a tile at a time, and drops one that repeats a tile and a heading.",
        from_the_corner,
        from_every_edge,
    ),
)
