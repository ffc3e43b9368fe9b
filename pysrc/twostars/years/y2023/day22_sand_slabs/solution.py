"""Sand Slabs: link each brick to the nearest one that it cannot stand without."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from twostars.progress import tracked
from twostars.text import Text

from .meta import CUBES

GROUND = -1  # in place of a brick's number
Column = tuple[int, int]


class Brick(NamedTuple):
    bottom: int
    height: int
    columns: list[Column]

    def cubes(self) -> list[tuple[Column, int]]:
        return list(product(self.columns, range(self.bottom, self.bottom + self.height)))


class Landing(NamedTuple):
    bottom: int
    supports: set[int]


class Snapshot(NamedTuple):
    bricks: list[Brick]  # lowest first
    backwards: bool  # some brick has its higher end first


def parse(text: Text) -> Snapshot:
    rows = text.each("{x:natural},{y:natural},{z:natural}~{x:natural},{y:natural},{z:natural}")
    boxes = [[sorted(ends) for ends in zip(row[:3], row[3:])] for row in rows]
    text.check(boxes, lambda box: sum(a < b for a, b in box) < 2, "a straight line of cubes")
    text.check(boxes, lambda box: box[2][0] > 0, "a brick above the ground, which is at z = 0")
    CUBES.check(sum(1 + sum(b - a for a, b in box) for box in boxes))
    bricks = [
        Brick(low, high - low + 1, list(product(range(x, right + 1), range(y, back + 1))))
        for (x, right), (y, back), (low, high) in boxes
    ]
    owners: dict[tuple[Column, int], int] = {}
    for index, brick in enumerate(bricks):
        for cube in brick.cubes():
            if (owner := owners.setdefault(cube, index)) != index:
                raise text.error(index, f"This brick overlaps that on line {text.numbers[owner]}.")
    return Snapshot(sorted(bricks), any(row[:3] > row[3:] for row in rows))


def part1(snapshot: Snapshot) -> int:
    needed = set(keystones(snapshot.bricks)) - {GROUND}
    return len(snapshot.bricks) - len(needed)


def part2(snapshot: Snapshot) -> int:
    depths = {GROUND: -1}  # how many other bricks would each bring this one down
    for number, keystone in enumerate(keystones(snapshot.bricks)):
        depths[number] = depths[keystone] + 1
    return sum(depths.values()) - depths[GROUND]


def landings(bricks: list[Brick]) -> Iterator[Landing]:
    """Where each brick comes to rest when they fall in this order, and on which others."""
    tops: dict[Column, tuple[int, int]] = {}  # the lowest free level, and the brick under it
    for number, brick in enumerate(bricks):
        below = [tops.get(column, (1, GROUND)) for column in brick.columns]
        bottom = max(below)[0]
        for column in brick.columns:
            tops[column] = bottom + brick.height, number
        yield Landing(bottom, {other for level, other in below if level == bottom})


def keystones(bricks: list[Brick]) -> list[int]:
    """For each brick, the highest one through which all its ways to the ground lead."""
    found: list[int] = []
    for _, supports in tracked(list(landings(bricks))):
        while len(supports) > 1:
            latest = max(supports)
            supports.remove(latest)
            supports.add(found[latest])
        found.append(supports.pop())
    return found
