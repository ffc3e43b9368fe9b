"""Laboratories: timelines that share a column share their future, so only their number is kept."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text


class Level(NamedTuple):
    y: int
    hit: list[int]  # the columns of the splitters that a beam meets in this row
    timelines: dict[int, int]  # in each column, on leaving the row


def parse(text: Text) -> Grid:
    return text.grid(".^", once="S")


def part1(manifold: Grid) -> int:
    return sum(len(level.hit) for level in descent(manifold))


def part2(manifold: Grid) -> int:
    return sum(last(descent(manifold)).timelines.values())


def descent(manifold: Grid) -> Iterator[Level]:
    """A beam that is split off the side of the map carries on down beside it."""
    start, rows = manifold.point(manifold.find("S")), manifold.rows()
    timelines = defaultdict(int, {start.x: 1})
    for y in tracked(range(start.y, manifold.height)):
        row = rows[y]
        hit = [x for x in timelines if 0 <= x < len(row) and row[x] == "^"]
        for x in hit:
            if "^^" in row[max(0, x - 1) : x + 2]:
                raise NoAnswer(f"In row {y + 1:,}, a beam is split straight into another splitter.")
            count = timelines.pop(x)
            timelines[x - 1] += count
            timelines[x + 1] += count
        yield Level(y, hit, dict(timelines))
