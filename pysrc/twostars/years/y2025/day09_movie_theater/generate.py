"""A ragged disc with a slot cut nearly through it. Rare ones are any loop, tightly folded."""

from itertools import combinations, pairwise
from math import cos, pi, sin
from random import Random

from twostars.lib.points import Point
from twostars.making import lines, outline, retry

from .solution import area, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(disc: list[Point]) -> bool:
        return size > 200 or _plain(disc)  # a larger disc's slot is too thin to hold the answer

    tiles = _folded(rng, size) if rare else retry(lambda: _disc(rng, size), fit)
    return lines(f"{x},{y}" for x, y in tiles)


def rarity(tiles: list[Point]) -> str | None:
    if len(set(tiles)) < len(tiles) or _corners(tiles) != tiles:
        return "a red tile at which the loop does not turn"
    if min(map(min, tiles)) < 0:
        return "a negative coordinate"
    return None if _plain(tiles) else "a notch outside the loop, or two edges side by side"


def _plain(tiles: list[Point]) -> bool:
    """Whether the answer is the largest rectangle that no edge cuts into, as many assume."""
    answer = part2(tiles)
    edges = [(*min(a, b), *max(a, b)) for a, b in pairwise([*tiles, tiles[0]])]
    edges.sort(key=lambda edge: edge[0] + edge[1] - edge[2] - edge[3])  # long ones cut most

    def uncut(one: Point, other: Point) -> bool:
        (left, right), (top, bottom) = sorted((one.x, other.x)), sorted((one.y, other.y))
        return not any(x < right and u > left and y < bottom and v > top for x, y, u, v in edges)

    large = (pair for pair in combinations(tiles, 2) if area(*pair) >= answer)
    return {area(*pair) for pair in large if uncut(*pair)} == {answer}


def _disc(rng: Random, size: int) -> list[Point]:
    steps = size // 4  # down each side
    radius = 48_000 * max(1, size // 500) if size > 60 else size + 4
    centre = radius * 25 // 24 + 4

    def side(sign: int) -> list[tuple[int, int, int]]:
        """Its upright edges from the top down, each as x and two values of y."""
        turns = [0, *(step + rng.uniform(-0.3, 0.3) for step in range(1, steps)), steps]
        ys = [centre - round(radius * cos(pi * turn / steps)) for turn in turns]
        ys = [y + 2 * step for step, y in enumerate(ys)]
        ragged = max(3, radius // 50)
        widths = [int(radius * sin(pi * (step + 0.5) / steps)) for step in range(steps)]
        xs = [centre + sign * (width + rng.randint(1, ragged)) for width in widths]
        return [(x, *span) for x, span in zip(xs, pairwise(ys))]

    right, left = side(1), side(-1)
    _, top, bottom = left[steps // 2]
    facing = min(x for x, low, high in right if low <= bottom + 1 and high >= top - 1)
    left[steps // 2] = facing - 2 - radius // 16, top, bottom
    down, up = ([Point(x, y) for x, *ys in edges for y in ys] for edges in (right, left))
    return _corners([*down[steps:], *up[::-1], *down[:steps]])


def _folded(rng: Random, size: int) -> list[Point]:
    side = 2 + min(size, 1_000) // 3
    return _corners([tile + Point(1, 1) for tile in outline(rng, side, min(side, 8))])


def _corners(loop: list[Point]) -> list[Point]:
    """The tiles at which a loop turns."""
    loop = list(dict.fromkeys(loop))
    around = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]])
    return [tile for before, tile, after in around if before.x != after.x and before.y != after.y]
