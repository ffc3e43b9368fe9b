"""Clusters that each lack one link, but for the party. Every computer has as many links."""

from itertools import combinations
from math import isqrt
from random import Random

from twostars.making import lines, names, retry

from .solution import Network, chiefs, members

Link = tuple[int, int]


def generate(rng: Random, size: int, rare: bool) -> str:
    width = max(5, min(13, isqrt(size) - 1))
    count = size // (2 * width) * 2 * width  # an even number of clusters, so that the ends pair up
    called = retry(lambda: names(rng, count, 2), lambda made: sum(n[0] == "t" for n in made) > 1)
    links = _tangle(rng, count) if rare else _clusters(rng, count, width)
    rng.shuffle(links)
    return lines("-".join(called[end] for end in rng.sample(link, 2)) for link in links)


def rarity(network: Network) -> str | None:
    if len({linked.bit_count() for linked in network.linked}) > 1:
        return "computers with different numbers of links"
    if not chiefs(network):
        return "no name that starts with t"
    for near in network.linked:
        shared = sorted((network.linked[one] & near).bit_count() for one in members(near))
        if shared[-1] < len(shared) - 3:
            return "a computer that belongs to no tight cluster"
    return None


def _clusters(rng: Random, count: int, width: int) -> list[Link]:
    links: list[Link] = []
    ends = list(range(count))
    for start in range(0, count, width):
        cluster = list(combinations(range(start, start + width), 2))
        if start:
            ends += cluster.pop()
        links += cluster

    def between() -> list[Link]:
        left, found = rng.sample(ends, len(ends)), []
        while left:
            one = left.pop()
            other = next((end for end in left if end // width != one // width), None)
            if other is None:
                break
            left.remove(other)
            found.append((min(one, other), max(one, other)))
        return found

    return links + retry(between, lambda found: 2 * len(set(found)) == len(ends))


def _tangle(rng: Random, count: int) -> list[Link]:
    """A party hidden among links that only ever join an odd computer to an even one."""
    party = list(combinations(range(7), 2))
    others = [(one, rng.randrange(1 - one % 2, count, 2)) for one in [*range(7, count)] * 3]
    return party + sorted({(min(link), max(link)) for link in others})
