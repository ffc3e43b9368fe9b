from collections.abc import Iterator

from twostars.progress import report
from twostars.spec import Approach

from .meta import BRIDGES
from .search import Component


def every_bridge(components: list[Component]) -> Iterator[tuple[int, int]]:
    """The length and the strength of each."""
    waiting, done = [(0, 0, 0, 1.0)], 0.0  # the open port, the set used, the strength, its share
    for count in range(BRIDGES.most):
        if not waiting:
            return
        port, used, strength, share = waiting.pop()
        yield used.bit_count(), strength
        fitting = [n for n, ends in enumerate(components) if port in ends and not used >> n & 1]
        for n in fitting:
            pins = sum(components[n])
            waiting.append((pins - port, used | 1 << n, strength + pins, share / len(fitting)))
        done += 0 if fitting else share
        if count % 2_048 == 0:
            report(int(done * 10**15), 10**15)
    raise BRIDGES.error()


def strongest(components: list[Component]) -> int:
    return max(strength for _, strength in every_bridge(components))


def longest(components: list[Component]) -> int:
    return max(every_bridge(components))[1]


APPROACHES = (
    Approach(
        "every-bridge",
        "Build every bridge",
        "O(bridges × n)",
        "Looks through all components for each next one, and treats doubles as any other.",
        strongest,
        longest,
    ),
)
