"""The bots sorted on each side, so that a question about all of them is a binary search.

A set of bots is an integer, with a bit for each.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate, islice, pairwise
from operator import or_

from .regions import SIDES, Region, opposite

Bot = tuple[int, ...]  # x, y, z, radius
_SLICES = 12  # of a region along each diagonal, to bound its count


class Side:
    """How far the bots reach in one direction, from the shortest reach up."""

    def __init__(self, limits: list[int], bits: list[int]):
        order = sorted(range(len(limits)), key=limits.__getitem__)
        self.limits = [limits[bot] for bot in order]
        self._bits = [bits[bot] for bot in order]
        self._stride = 1 + len(limits) // 2_000  # keeping every set would take quadratic memory
        self._firsts = list(islice(accumulate(self._bits, or_, initial=0), 0, None, self._stride))

    def short_of(self, value: int) -> int:
        """The bots that do not reach a value."""
        kept, more = divmod(count := bisect_left(self.limits, value), self._stride)
        return sum(self._bits[count - more : count], self._firsts[kept])

    def surely_short_of(self, value: int) -> int:
        """All but a few of the bots that do not reach a value, at the cost of one look-up."""
        return self._firsts[bisect_left(self.limits, value) // self._stride]

    def shortest(self, bots: int) -> int:
        """The shortest reach among some bots."""
        rank = (bisect_right(self._firsts, 0, key=bots.__and__) - 1) * self._stride
        while not bots & self._bits[rank]:
            rank += 1
        return self.limits[rank]


class Swarm:
    def __init__(self, bots: list[Bot]):
        bits = [1 << bot for bot in range(len(bots))]
        ranges = zip(*map(reach, bots))
        self._sides = [Side(list(limits), bits) for limits in ranges]
        self._all = (1 << len(bots)) - 1
        self.everywhere = tuple(side.limits[-1] for side in self._sides)

    def touching(self, region: Region) -> int:
        """The bots that overlap the region along every diagonal."""
        missing = 0
        for side in SIDES:
            missing |= self._sides[side].short_of(-region[opposite(side)])
        return self._all ^ missing

    def ceiling(self, region: Region) -> int:
        """No point of the region has more bots in range.

        Wherever it lies along a diagonal, a point loses some of the bots whose faces cross the
        region there. Each bot is charged to one diagonal only, so the four least losses add up.
        """
        bots = self.touching(region)
        count = bots.bit_count()
        for side in sorted(range(4), key=lambda side: -region[side] - region[opposite(side)]):
            below, above = (self._sides[s].surely_short_of for s in (side, opposite(side)))
            low, high = -region[opposite(side)], region[side]
            crossing = bots & (below(high) | above(-low))
            edges = [low + (high + 1 - low) * n // _SLICES for n in range(_SLICES + 1)]
            if loss := min(
                (crossing & (below(start) | above(1 - stop))).bit_count()
                for start, stop in pairwise(edges)
                if start < stop
            ):
                count, bots = count - loss, bots ^ crossing
        return count

    def common(self, bots: int) -> Region:
        """What is in range of all these bots."""
        return tuple(side.shortest(bots) for side in self._sides)

    def parting(self, bots: int, region: Region, common: Region) -> tuple[int, int]:
        """A side and a limit to cut a region at, given that its bots have nothing in `common`."""
        best = (-1, 0, 0)
        for side in range(4):
            low, high = common[side], -common[opposite(side)]
            if low < high:
                near, far = self._sides[side], self._sides[opposite(side)]
                middle = (low + high - 1) // 2
                below = (bots & near.short_of(middle + 1)).bit_count()
                above = (bots & far.short_of(-middle)).bit_count()
                best = max(best, (below * above, side, middle))
        if best[0] > 0:
            return best[1:]
        side = max(SIDES, key=lambda side: region[side] - common[side])
        return side, common[side]


def reach(bot: Bot) -> Region:
    """A bot's range."""
    x, y, z, r = bot
    a, b, c, d = x + y + z, x - y - z, y - x - z, z - x - y
    return r + a, r + b, r + c, r + d, r - a, r - b, r - c, r - d
