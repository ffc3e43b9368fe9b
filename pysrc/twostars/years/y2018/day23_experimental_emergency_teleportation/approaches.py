from heapq import heappop, heappush
from itertools import product
from math import prod

from twostars.lib.idioms import the
from twostars.progress import chunks, report, tracked
from twostars.spec import Approach

from .meta import CUBES, MEASURED
from .swarm import Bot


def in_range(bots: list[Bot]) -> int:
    radius = max(r for _, _, _, r in bots)
    strongest = [bot for bot in bots if bot[3] == radius]
    counts = {sum(gap(bot, other) <= radius for other in bots) for bot in tracked(strongest)}
    return the(counts, "There are no nanobots.", "Several nanobots have the largest radius.")


def gap(one: Bot, other: Bot) -> int:
    return sum(abs(one[axis] - other[axis]) for axis in range(3))


def every_point(bots: list[Bot]) -> int:
    """Beyond the box round the bots and the origin, a step inwards loses nothing.

    It meets its limit only on the way, so that a race can time the start of a hopeless run.
    """
    lows = [min(0, *(bot[axis] for bot in bots)) for axis in range(3)]
    sizes = [max(0, *(bot[axis] for bot in bots)) - lows[axis] + 1 for axis in range(3)]
    best = (0, 0)
    for low, high in chunks(prod(sizes)):
        if high * len(bots) > MEASURED.most:
            raise MEASURED.error()
        for index in range(low, high):
            x, rest = divmod(index, sizes[1] * sizes[2])
            y, z = divmod(rest, sizes[2])
            x, y, z = x + lows[0], y + lows[1], z + lows[2]
            count = sum(abs(x - u) + abs(y - v) + abs(z - w) <= r for u, v, w, r in bots)
            best = min(best, (-count, abs(x) + abs(y) + abs(z)))
    return best[1]


def octree(bots: list[Bot]) -> int:
    """Cubes by most bots touched, then nearest: the first of size 1 is the best point."""
    half = 1 << max(abs(n) for bot in bots for n in bot[:3]).bit_length()
    heap = [(0, 0, 2 * half, -half, -half, -half)]
    for turn in range(CUBES.most // 8):
        _, nearest, size, *corner = heappop(heap)
        if size == 1:
            return nearest
        size //= 2
        for x, y, z in product(*((low, low + size) for low in corner)):
            p, q, s = x + size - 1, y + size - 1, z + size - 1
            count = sum(
                max(x - u, u - p, 0) + max(y - v, v - q, 0) + max(z - w, w - s, 0) <= r
                for u, v, w, r in bots
            )
            gap = max(x, -p, 0) + max(y, -q, 0) + max(z, -s, 0)
            heappush(heap, (-count, gap, size, x, y, z))
        report(8 * turn, CUBES.most)
    raise CUBES.error()


APPROACHES = (
    Approach(
        "every-point",
        "Try every point",
        "O(bots × width³)",
        "Counts the bots in range of each point among them: some 10^25 points in a real input.",
        in_range,
        every_point,
    ),
    Approach(
        "octree",
        "Halving cubes",
        "O(bots × cubes)",
        "Always splits the cube that most bots touch. Slow where slanted faces nearly meet.",
        part2=octree,
    ),
)
