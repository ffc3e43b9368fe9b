from collections.abc import Iterator
from itertools import combinations
from math import comb

from twostars.progress import counted, report
from twostars.spec import Approach

from .meta import GROUPS
from .solution import Network, members, the_largest


def every_three(network: Network) -> int:
    names, near = network.names, [set(members(linked)) for linked in network.linked]
    threes = counted(combinations(range(len(names)), 3), comb(len(names), 3))
    return sum(
        "t" in (names[a][0], names[b][0], names[c][0])
        for a, b, c in threes
        if b in near[a] and c in near[a] and c in near[b]
    )


def every_group(network: Network) -> str:
    def groups() -> Iterator[int]:
        linked, seen = network.linked, 0
        for first in range(len(linked)):
            waiting = [(1 << first, linked[first] % (1 << first))]
            while waiting:
                group, joinable = waiting.pop()
                yield group
                seen += 1
                if seen > GROUPS.most:
                    raise GROUPS.error()
                for one in members(joinable):
                    waiting.append((group | 1 << one, joinable & linked[one] % (1 << one)))
            report(first + 1, len(linked))

    return the_largest(network, groups())


APPROACHES = (
    Approach(
        "every-group",
        "List every group",
        "O(n³), then O(groups)",
        "Tests every three computers, then lists every group that is all linked, however small.",
        every_three,
        every_group,
    ),
)
