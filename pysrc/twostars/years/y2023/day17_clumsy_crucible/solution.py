"""Clumsy Crucible: with a whole straight run as one move, only the axis needs remembering."""

from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.text import Text

from .meta import BLOCKS
from .runs import search


def parse(text: Text) -> Grid:
    city = text.grid("0123456789")
    BLOCKS.check(city.width * city.height)
    return city


def part1(city: Grid, *, shortest: int, longest: int) -> int:
    with Memory() as memory:
        found, goal = search(memory, city, shortest, longest)
        return found.losses[goal]


part2 = part1
