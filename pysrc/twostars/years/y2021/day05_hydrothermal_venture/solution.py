"""Hydrothermal Venture: with the floor laid out row after row, a line is an evenly spaced slice."""

from typing import NamedTuple

from twostars.lib.points import corners
from twostars.progress import tracked
from twostars.text import Text

from .meta import AREA

ONE_MORE = bytes.maketrans(b"\0\1", b"\1\2")  # two stands for two or more


class Vent(NamedTuple):
    x1: int
    y1: int
    x2: int
    y2: int

    @property
    def straight(self) -> bool:
        return self.x1 == self.x2 or self.y1 == self.y2

    @property
    def steps(self) -> int:
        return max(abs(self.x2 - self.x1), abs(self.y2 - self.y1))


class Floor:
    """How many lines cover each point of the rectangle that holds some vents."""

    def __init__(self, vents: list[Vent]):
        self.low, self.high = corners(end for v in vents for end in ((v.x1, v.y1), (v.x2, v.y2)))
        self.width = self.high.x - self.low.x + 1
        AREA.check(area := self.index(*self.high) + 1)
        self.counts = bytearray(area)

    def index(self, x: int, y: int) -> int:
        return (y - self.low.y) * self.width + x - self.low.x

    def draw(self, vent: Vent) -> int:
        """Add a line, and count the points at which it is the second."""
        start, end = sorted([self.index(vent.x1, vent.y1), self.index(vent.x2, vent.y2)])
        line = slice(start, end + 1, (end - start) // vent.steps if vent.steps else 1)
        before = self.counts[line]
        self.counts[line] = before.translate(ONE_MORE)
        return before.count(1)


def parse(text: Text) -> list[Vent]:
    vents = text.each("{x1},{y1} -> {x2},{y2}", Vent)
    text.check(
        vents,
        lambda vent: vent.straight or abs(vent.x2 - vent.x1) == abs(vent.y2 - vent.y1),
        "a line that is level, upright or at 45 degrees",
    )
    return vents


def part1(vents: list[Vent]) -> int:
    floor = Floor(vents)
    return sum(floor.draw(vent) for vent in tracked(vents) if vent.straight)


def part2(vents: list[Vent]) -> int:
    return sum(map(Floor(vents).draw, tracked(vents)))
