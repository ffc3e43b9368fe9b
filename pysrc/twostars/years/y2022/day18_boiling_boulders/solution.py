"""Boiling Boulders: count the faces that air touches, or that steam from outside can."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from twostars.lib.bitboard import Board, from_indices
from twostars.text import Text

from .meta import BOX, WAVES

Cube = tuple[int, ...]


class Box(NamedTuple):
    """The droplet with air all round it, so that a shift which wraps leads from air to air."""

    lava: Board
    air: Board
    row: int  # the step along y
    layer: int  # the step along z

    def shifts(self, cells: Board) -> list[Board]:
        steps = 1, self.row, self.layer
        return [moved for step in steps for moved in (cells << step, cells >> step)]

    def faces(self, lava: Board, air: Board) -> int:
        return sum((lava & moved).bit_count() for moved in self.shifts(air))

    def steam(self) -> Board:
        """The air that can be reached from a corner."""
        reached = 1
        for _ in WAVES.over(count()):
            before = reached
            for moved in self.shifts(reached):
                reached |= moved & self.air
            if reached == before:
                break
        return reached


def parse(text: Text) -> list[Cube]:
    cubes = text.each("{x},{y},{z}")
    text.distinct(cubes, "The cube")
    return cubes


def part1(cubes: list[Cube]) -> int:
    box = boxed(cubes)
    return box.faces(box.lava, box.air)


def part2(cubes: list[Cube]) -> int:
    box = boxed(cubes)
    return box.faces(box.lava, box.steam())


def boxed(cubes: list[Cube]) -> Box:
    xs, ys, zs = map(_closed_up, zip(*cubes))
    row = max(xs.values()) + 2
    layer = row * (max(ys.values()) + 2)
    volume = layer * (max(zs.values()) + 2)
    BOX.check(volume)
    lava = from_indices(xs[x] + ys[y] * row + zs[z] * layer for x, y, z in cubes)
    return Box(lava, (1 << volume) - 1 - lava, row, layer)


def _closed_up(coordinates: Iterable[int]) -> dict[int, int]:
    """New coordinates from 1, in which every gap is one cell wide."""
    places: dict[int, int] = {}
    place = -1
    for coordinate in sorted(set(coordinates)):
        place += 1 if coordinate - 1 in places else 2
        places[coordinate] = place
    return places
