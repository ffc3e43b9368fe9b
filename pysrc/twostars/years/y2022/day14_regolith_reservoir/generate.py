"""Cups, combs, ledges and stacks of shelves, each under an edge of the last. Many paths repeat."""

from itertools import pairwise
from random import Random

from twostars.errors import NoAnswer
from twostars.making import lines, retry

from .solution import SOURCE, Wall, part1

Path = list[tuple[int, int]]


def generate(rng: Random, size: int, rare: bool) -> str:
    paths = retry(lambda: _paths(rng, size), lambda paths: _catches_sand(_walls(paths)))
    if rare:
        paths.append([(SOURCE - 350, 1), (SOURCE - 3, 1)])
    rng.shuffle(paths)
    return lines(" -> ".join(f"{x},{y}" for x, y in path) for path in paths)


def _paths(rng: Random, size: int) -> list[Path]:
    paths: list[Path] = []
    x, y = SOURCE, 13
    makers = rng.sample([_cup, _comb, _ledge, _shelves], 4)
    for number in range(size):
        formation = makers[number % 4](rng)
        width, height = map(max, zip(*(point for path in formation for point in path)))
        left = x - rng.randint(1, width - 1)
        paths += [[(left + dx, y + dy) for dx, dy in path] for path in formation]
        edges = [edge for edge in (left - 1, left + width + 1) if abs(edge - SOURCE) < 70]
        x, y = rng.choice(edges), y + height + rng.randint(3, 5)
    return paths


def _cup(rng: Random) -> list[Path]:
    width, depth = rng.randint(9, 15), rng.randint(6, 10)
    left, right = rng.randint(1, 3), width - rng.randint(1, 3)
    side = [(left, 0), (left, 3), (0, 3), (0, depth)]
    return [[*side, (width, depth), (width, 3), (right, 3), (right, 0)]]


def _comb(rng: Random) -> list[Path]:
    path = []
    for x in range(0, 2 * rng.randint(5, 9), 2):
        path += [(x, 10), (x, rng.randint(0, 9)), (x, 10)]
    return [path] * len(path)


def _ledge(rng: Random) -> list[Path]:
    width = rng.randint(8, 18)
    return [[(0, 0), (0, 1), (width, 1), (width, 0)]] * 3


def _shelves(rng: Random) -> list[Path]:
    levels, drop = rng.randint(3, 5), rng.randint(2, 3)
    return [
        [(3 * (levels - 1 - level) + 6 * shelf + dx, drop * level) for dx in (0, 4)]
        for level in range(levels)
        for shelf in range(level + 1)
    ]


def _walls(paths: list[Path]) -> list[Wall]:
    return [(*min(ends), *max(ends)) for path in paths for ends in pairwise(path)]


def _catches_sand(walls: list[Wall]) -> bool:
    try:
        return part1(walls) > 0
    except NoAnswer:
        return False


def rarity(walls: list[Wall]) -> str | None:
    if any(top < 2 or left < 400 or right > 600 for left, top, right, _ in walls):
        return "rock right beside the source, or far to its side"
    return None if _catches_sand(walls) else "rock that holds no sand, or lets none fall"
