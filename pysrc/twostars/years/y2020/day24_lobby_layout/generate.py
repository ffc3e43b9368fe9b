"""Roundabout paths to tiles near the middle, some of which are reached twice, by different ways."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from twostars.making import lines

from .patches import Tile
from .solution import end_of

DETOURS = (("e", "w"), ("ne", "sw"), ("nw", "se"), ("e", "nw", "sw"), ("w", "ne", "se"))


def generate(rng: Random, size: int, rare: bool) -> str:
    radius = max(1, isqrt(size * 3 // 5))
    near = range(-radius, radius + 1)
    tiles = [(x, y) for x, y in product(near, near) if abs(x + y) <= radius]
    twice = size // (4 if size < 60 else 14)
    ends = rng.sample(tiles, size - twice)
    ends += ends[:twice]
    if rare:
        ends[-1] = rng.choice((ends[0], (300, -150)))
        ends[-2] = ends[0]
    steps = (10, 20) if size >= 60 else (2, 4)
    return lines(_path(rng, end, rng.randint(*steps)) for end in rng.sample(ends, size))


def rarity(paths: list[str]) -> str | None:
    flips = Counter(map(end_of, paths))
    if max(flips.values()) > 2:
        return "a tile that is flipped more than twice"
    if 1 not in flips.values():
        return "no black tile"
    if any(max(abs(x), abs(y), abs(x + y)) > max(22, isqrt(len(paths))) for x, y in flips):
        return "a tile far from the others"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Paths without their detours or their first step."""
    paths = text.split()
    for index, path in enumerate(paths):
        for other in ("".join(_direct(end_of(path))), path[1 + (path[0] in "ns") :]):
            if 0 < len(other) < len(path):
                yield lines([*paths[:index], other, *paths[index + 1 :]])


def _direct(end: Tile) -> list[str]:
    """A shortest path."""
    x, y = end
    slant = 0 if x * y >= 0 else min(x, -y, key=abs)
    counts = {("ne", "sw"): slant, ("e", "w"): x - slant, ("se", "nw"): y + slant}
    return [pair[count < 0] for pair, count in counts.items() for _ in range(abs(count))]


def _path(rng: Random, end: Tile, length: int) -> str:
    steps = _direct(end)
    while len(steps) < length:
        steps += rng.choice(DETOURS)
    rng.shuffle(steps)
    return "".join(steps)
