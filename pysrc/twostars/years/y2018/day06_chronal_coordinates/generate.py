"""Scattered coordinates, at least one of them hemmed in. Small inputs lie close together."""

from collections.abc import Iterator
from random import Random

from twostars.making import lines, retry

from .areas import Point
from .meta import META
from .solution import part1

LIMIT = META.defaults(2)["max_total_distance"]
FULL = 48  # with fewer coordinates, the safe region cannot be kept inside their bounding box


def generate(rng: Random, size: int, rare: bool) -> str:
    side = min(320, size * size // 8 + 8)
    low = -side // 2 if rare else side // 8
    repeated = rare and size > 5

    def scattered() -> list[Point]:
        cells = rng.sample(range(side * side), size)
        points = [(low + cell % side, low + cell // side) for cell in cells]
        if size < 8:  # by chance alone, so few would seldom surround one
            points[:5] = _surrounded(rng, low, side)
        if repeated:
            points[-1] = rng.choice(points)
        return points

    points = retry(scattered, lambda made: (repeated or not _flaw(made)) and part1(made))
    rng.shuffle(points)
    return lines(f"{x}, {y}" for x, y in points)


def _surrounded(rng: Random, low: int, side: int) -> Iterator[Point]:
    middle, half = low + side // 2, side // 2
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        far, aside = rng.randint(2, half), rng.randint(-2, 2)
        yield middle + dx * far + dy * aside, middle + dy * far + dx * aside


def _spills(points: list[Point]) -> bool:
    """Whether the safe region reaches the edge of the bounding box."""
    xs, ys = (sorted(axis) for axis in zip(*points))
    x, y = xs[len(xs) // 2], ys[len(ys) // 2]
    edges = (xs[0], y), (xs[-1], y), (x, ys[0]), (x, ys[-1])
    return any(sum(abs(a - c) + abs(b - d) for c, d in points) < LIMIT for a, b in edges)


def rarity(points: list[Point]) -> str | None:
    if any(not 0 <= value < 400 for point in points for value in point):
        return "a coordinate outside 0 to 399"
    return _flaw(points)


def _flaw(points: list[Point]) -> str | None:
    if len(set(points)) < len(points):
        return "the same coordinate twice"
    if len(points) >= FULL and _spills(points):
        return "a safe region that reaches the edge of the bounding box"
    return None
