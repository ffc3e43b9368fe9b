"""Experimental Emergency Teleportation: split space where the bots disagree, best region first.

Seen along the four diagonals, a bot's range is a box, so any number of ranges intersect in a box
too. A region can hold at most the bots that touch it. If they all share a point in it, that is the
region's best; if not, it is cut so as to part them. The search is exact, and assumes nothing.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import report, tracked
from twostars.text import Text

from .regions import Region, cut, distance, tightened
from .swarm import Bot, Swarm

MOST_BOTS = 25_000
MOST_REGIONS = 300_000
EASY = 50  # regions; a longer search is worth a closer bound on each


class Visit(NamedTuple):
    bots: int  # no point of the region has more bots in range
    distance: int  # and none is nearer to the origin
    region: Region
    exact: bool  # all of its points have that many


def parse(text: Text) -> list[Bot]:
    text.at_most(MOST_BOTS, "nanobots")
    number = r" ?([-+]?\d+) ?"
    pattern = rf"pos ?= ?<{number},{number},{number}>,? ?r ?= ?(\d+)"
    records = text.records(pattern, "a nanobot such as “pos=<7,-2,5>, r=9”")
    return [(int(x), int(y), int(z), int(radius)) for x, y, z, radius in records]


def part1(bots: list[Bot]) -> int:
    greatest = max(bot[3] for bot in bots)
    strongest = {bot for bot in bots if bot[3] == greatest}
    counts = set()
    for x, y, z, _ in tracked(strongest):
        counts.add(sum(abs(x - u) + abs(y - v) + abs(z - w) <= greatest for u, v, w, _ in bots))
        if len(counts) > 1:
            raise NoAnswer(
                f"Several nanobots have the largest radius, {greatest:,}, and they have different "
                "numbers of nanobots in range."
            )
    return counts.pop()


def part2(bots: list[Bot]) -> int:
    return next(visit.distance for visit in search(bots) if visit.exact)


def search(bots: list[Bot]) -> Iterator[Visit]:
    """Regions, the most promising first. The last is exact, and holds the best point."""
    swarm = Swarm(bots)
    heap: list[tuple[int, int, bool, int, Region]] = []

    def offer(count: int, region: Region, exact: bool, turn: int) -> None:
        heappush(heap, (-count, distance(region), not exact, -turn, region))

    offer(len(bots), swarm.everywhere, False, 0)
    for turn in range(1, MOST_REGIONS):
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
        report(turn, MOST_REGIONS)
    raise TooLarge(f"The best point was not found within {MOST_REGIONS:,} regions.")
