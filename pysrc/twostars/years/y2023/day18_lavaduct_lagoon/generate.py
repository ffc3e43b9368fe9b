"""One ragged outline, stretched in two ways. Both run clockwise and end with a move up."""

from itertools import accumulate, pairwise
from math import isqrt
from random import Random

from twostars.lib.idioms import sign
from twostars.lib.points import HEADINGS, ORIGIN, Point
from twostars.making import lines, outline, retry

from .solution import Loop, Plan, area, dug, is_simple

WAYS = [HEADINGS[way] for way in "RDLU"]


def generate(rng: Random, size: int, rare: bool) -> str:
    side = isqrt(4 * size) - 2
    turns = retry(lambda: _turns(rng, side), lambda found: abs(len(found) - size) <= size // 5 + 4)
    loop = [*turns, turns[0]][:: -1 if rare else 1]
    longest = max(a.distance(b) for a, b in pairwise(loop))
    written = _stretched(rng, loop, side, 6)
    coded = _stretched(rng, loop, side, min(300_000, 0xFFFFF // longest))
    return lines(
        f"{'RDLU'[way]} {metres} (#{far:05x}{code})"
        for (way, metres), (code, far) in zip(written, coded)
    )


def _turns(rng: Random, side: int) -> list[Point]:
    steps = outline(rng, side, side)
    around = zip([steps[-1], *steps], steps, [*steps[1:], steps[0]])
    return [at for before, at, after in around if at - before != after - at]


def _stretched(rng: Random, loop: Loop, side: int, widest: int) -> list[tuple[int, int]]:
    """Each move's direction and length, once the rows and columns are spread apart."""
    xs, ys = ([*accumulate(rng.randint(2, widest) for _ in range(side + 1))] for _ in "xy")
    moves = [Point(xs[b.x] - xs[a.x], ys[b.y] - ys[a.y]) for a, b in pairwise(loop)]
    cut = rng.choice([index for index, move in enumerate(moves, 1) if move.y < 0])
    moves = moves[cut:] + moves[:cut]
    return [(WAYS.index(Point(sign(move.x), sign(move.y))), move.distance()) for move in moves]


def rarity(plan: Plan) -> str | None:
    for moves in plan:
        if sum(moves, ORIGIN) != ORIGIN:
            return "a trench that does not close"
        if not is_simple(dug(moves)):
            return "a trench that meets itself, or does not turn after every move"
        if area(dug(moves)) < 0:
            return "a trench that runs anticlockwise"
    if any(move.distance() < 2 for move in plan.written):
        return "a move of one metre"
    return None
