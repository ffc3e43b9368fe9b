"""Guard Gallivant: an obstruction matters only on the route, and only from where she meets it."""

from collections.abc import Iterator
from itertools import pairwise

from twostars.errors import NoAnswer
from twostars.lib.grids import OUTSIDE, Cell, Grid
from twostars.text import Text

from .leaps import Trial, traps
from .meta import CELLS

Pose = tuple[Cell, int]  # the heading is an index into the grid's `sides`


def parse(text: Text) -> Grid:
    lab = text.grid(".#", once="^")
    CELLS.check(lab.width * lab.height)
    return lab


def part1(lab: Grid) -> int:
    return len({at for at, _ in patrol(lab)})


def part2(lab: Grid) -> int:
    return len(traps(lab, trials(lab)))


def patrol(lab: Grid) -> Iterator[Pose]:
    """Where the guard stands and faces, at first and after each step or turn, until she leaves."""
    at, heading = lab.find("^"), 0
    turns: set[Pose] = set()
    while lab[at] != OUTSIDE:
        yield at, heading
        ahead = at + lab.sides[heading]
        if lab[ahead] != "#":
            at = ahead
        elif (at, heading) in turns:
            raise NoAnswer("The guard never leaves the lab: she is in a loop already.")
        else:
            turns.add((at, heading))
            heading = (heading + 1) % 4


def trials(lab: Grid) -> list[Trial]:
    """Each cell of the route but the start, with the guard as she is about to enter it first."""
    met: dict[Cell, Pose] = {}
    for pose, (cell, _) in pairwise(patrol(lab)):
        met.setdefault(cell, pose)
    return [(cell, *pose) for cell, pose in met.items() if lab[cell] != "^"]
