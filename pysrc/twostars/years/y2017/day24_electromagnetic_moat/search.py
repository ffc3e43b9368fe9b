"""Backtracking with its own stack, so that it can pause to report or to hand over a bridge."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I64, U8, U16, Memory, kernel
from twostars.progress import report

from .meta import TRIES

Component = tuple[int, ...]
BURST = 100_000


class Moat(NamedTuple):
    """Ports are numbered from 0. A link is a component with unlike ports, one way round."""

    first: U16  # the links out of a port run from its `first` to the next port's
    target: U16
    part: U16  # a link's component
    worth: I64  # of a link
    doubles: I64  # the worth of all that have this port at both ends
    used: U8
    visits: U16  # to each port
    path: U16  # the links of the bridge


def better_bridges(components: list[Component], bonus: int) -> Iterator[list[Component]]:
    """Bridges of ever more worth, where a component is worth its pins and a bonus."""
    pins = sorted(set[int]().union(*components))
    if 0 not in pins:
        raise NoAnswer("No component has a port of 0 pins, so no bridge can begin.")
    port = {count: number for number, count in enumerate(pins)}
    doubles = Counter(a for a, b in components if a == b)
    links = sorted(
        (*way, n) for n, (a, b) in enumerate(components) if a != b for way in [(a, b), (b, a)]
    )
    degrees = Counter(a for a, _, _ in links)
    first = list(accumulate((degrees[count] for count in pins), initial=0))
    choices = [(n - first[port[a]], degrees[a]) for n, (a, _, _) in enumerate(links)]

    def laid(path: Sequence[int]) -> list[Component]:
        spare, bridge = dict(doubles), list[Component]()
        for a, b, _ in (links[link] for link in path):
            bridge += [(a, a)] * spare.pop(a, 0) + [(a, b)]
        end = bridge[-1][1] if bridge else 0
        return bridge + [(end, end)] * spare.get(end, 0)

    with Memory() as memory:
        moat = Moat(
            memory.array(U16, first),
            memory.array(U16, [port[b] for _, b, _ in links]),
            memory.array(U16, [number for _, _, number in links]),
            memory.array(I64, [a + b + bonus for a, b, _ in links]),
            memory.array(I64, [doubles[count] * (2 * count + bonus) for count in pins]),
            memory.zeros(U8, len(components)),
            memory.array(U16, [1], len(pins)),
            memory.zeros(U16, len(components)),
        )
        yield laid([])
        depth = link = worth = record = tries = 0
        while depth >= 0:
            depth, link, worth, spent = _explore(moat, depth, link, worth, record)
            path, tries = moat.path[: max(0, depth)], tries + spent
            if worth > record:
                record = worth
                yield laid(path)
            if tries > TRIES.most:
                raise TRIES.error()
            done = 0.0  # as if the choices at each port led to equally many bridges
            for choice, among in (choices[link] for link in reversed(path)):
                done = (choice + done) / among
            report(int(done * 10**15), 10**15)


@kernel
def _explore(
    moat: Moat, depth: int, link: int, worth: int, record: int
) -> tuple[int, int, int, int]:
    """Go on from trying a link, until a bridge beats the record. At the end the depth is -1."""
    first, target, part, worths, doubles, used, visits, path = moat
    for tries in range(BURST):
        port = target[path[depth - 1]] if depth else 0
        if link == first[port + 1]:
            if not depth:
                return -1, link, worth, tries
            depth -= 1
            link = path[depth]
            used[part[link]] = 0
            visits[port] -= 1
            worth -= worths[link] + (0 if visits[port] else doubles[port])
            link += 1
        elif used[part[link]]:
            link += 1
        else:
            port = target[link]
            worth += worths[link] + (0 if visits[port] else doubles[port])
            visits[port] += 1
            used[part[link]] = 1
            path[depth] = link
            depth, link = depth + 1, first[port]
            if worth > record:
                return depth, link, worth, tries
    return depth, link, worth, BURST
