"""Splits space where the bots disagree. A region holds at most the bots that touch it.

If they all share a point in it, that is the region's best; if not, it is cut so as to part them.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from twostars.progress import report

from .meta import REGIONS
from .regions import Region, cut, distance, tightened
from .swarm import Bot, Swarm

EASY = 50  # regions; a longer search is worth a closer bound on each


class Visit(NamedTuple):
    bots: int  # no point of the region has more bots in range
    distance: int  # and none is nearer to the origin
    region: Region
    exact: bool  # all of its points have that many


def search(bots: list[Bot]) -> Iterator[Visit]:
    """Regions, the most promising first. The last is exact, and holds the best point."""
    swarm = Swarm(bots)
    heap: list[tuple[int, int, bool, int, Region]] = []

    def offer(count: int, region: Region, exact: bool, turn: int) -> None:
        heappush(heap, (-count, distance(region), not exact, -turn, region))

    offer(len(bots), swarm.everywhere, False, 0)
    for turn in range(1, REGIONS.most):
        less, nearest, inexact, _, region = heappop(heap)
        yield Visit(-less, nearest, region, not inexact)
        if not inexact:
            return
        touching = swarm.touching(region)
        common = tuple(map(min, region, swarm.common(touching)))
        if shared := tightened(common):
            offer(-less, shared, True, turn)
        else:
            for half in cut(region, *swarm.parting(touching, region, common)):
                most = swarm.ceiling(half) if turn > EASY else swarm.touching(half).bit_count()
                offer(min(-less, most), half, False, turn)
        report(turn, REGIONS.most)
    raise REGIONS.error()
