"""Regolith Reservoir: a grain follows the last one's path, and sand fills all it can reach."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text

from .meta import DEPTH

SOURCE = 500
Wall = tuple[int, int, int, int]  # left, top, right and bottom

_POINT = r"\d+ ?, ?\d+"
_PATH = rf"{_POINT}(?: ?-> ?{_POINT})*"


class Cave(NamedTuple):
    """Columns are shifted so that the source is in column `floor`, and no sand gets left of 0."""

    rock: list[int]  # a bit for each column, in each row above the floor
    floor: int


def parse(text: Text) -> list[Wall]:
    walls: set[Wall] = set()
    seen: set[str] = set()  # most paths come many times
    for index, line in enumerate(text.lines):
        if line in seen:
            continue
        seen.add(line)
        text.match(index, _PATH, "a path like “490,7 -> 490,9”")
        numbers = list(map(int, line.replace("->", ",").split(",")))
        points = list(zip(numbers[::2], numbers[1::2]))
        for start, end in pairwise([points[0], *points]):
            (left, top), (right, bottom) = sorted([start, end])
            if left != right and top != bottom:
                raise text.expected(index, "only level and upright lines of rock")
            if top == 0 and left <= SOURCE <= right:
                raise text.error(index, f"This rock covers the source of the sand, at {SOURCE},0.")
            walls.add((left, top, right, bottom))
    DEPTH.check(max(bottom for *_, bottom in walls))
    return sorted(walls)


def part1(walls: list[Wall]) -> int:
    return sum(1 for _ in grains(cave_of(walls), floored=False))


def part2(walls: list[Wall]) -> int:
    cave = cave_of(walls)
    sand, total = 1 << cave.floor, 1
    for rock in cave.rock[1:]:
        sand = (sand << 1 | sand | sand >> 1) & ~rock
        total += sand.bit_count()
    return total


def cave_of(walls: list[Wall]) -> Cave:
    floor = max(bottom for *_, bottom in walls) + 2
    rock = [0] * floor
    for left, top, right, bottom in walls:
        low, high = max(0, left - SOURCE + floor), min(2 * floor, right - SOURCE + floor)
        if low <= high:
            for y in range(top, bottom + 1):
                rock[y] |= (2 << high) - (1 << low)
    return Cave(rock, floor)


def grains(cave: Cave, floored: bool) -> Iterator[list[int]]:
    """Each grain that comes to rest, as its column in every row from the source down."""
    filled, path = [*cave.rock, -1], [cave.floor]
    for _ in tracked(range(cave.floor**2)):
        while path:
            x, below = path[-1], filled[len(path)]
            way = next((way for way in (x, x - 1, x + 1) if not below >> way & 1), None)
            if way is None:
                break
            path.append(way)
        if not path or (len(path) == cave.floor and not floored):
            break
        yield path
        filled[len(path) - 1] |= 1 << path[-1]
        path.pop()
    if not path and not floored:
        raise NoAnswer("The sand blocks its source before any falls into the abyss.")
