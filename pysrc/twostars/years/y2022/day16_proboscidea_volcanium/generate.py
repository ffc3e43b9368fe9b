"""Working valves and AA, at most five tunnels each, with one or two stuck valves between."""

from collections import Counter
from itertools import chain, pairwise
from random import Random
from string import ascii_uppercase

from twostars.making import connected, lines, names, retry

from .solution import START, Cave


def generate(rng: Random, size: int, rare: bool) -> str:
    edges = retry(
        lambda: connected(rng, size + 1, size * 4 // 5),
        lambda edges: max(Counter(chain(*edges)).values()) <= 5,
    )
    spare = names(rng, size + 2 * len(edges), 2, ascii_uppercase, but=[START])
    hubs = [START, *(spare.pop() for _ in range(size))]
    rng.shuffle(hubs)
    flows = dict(zip(hubs, rng.sample(range(3, 26), size + 1)))
    flows[START] *= rare
    tunnels: dict[str, list[str]] = {}
    for one, other in edges:
        stuck = [spare.pop() for _ in range(rng.randint(not rare, 2))]
        for here, there in pairwise([hubs[one], *stuck, hubs[other]]):
            tunnels.setdefault(here, []).append(there)
            tunnels.setdefault(there, []).append(here)
    return lines(
        f"Valve {name} has flow rate={flows.get(name, 0)}; "
        f"{'tunnels lead to valves' if others[1:] else 'tunnel leads to valve'} {', '.join(others)}"
        for name, others in rng.sample(list(tunnels.items()), len(tunnels))
    )


def rarity(cave: Cave) -> str | None:
    if cave.flows[START]:
        return "a flow at valve AA"
    if sum(map(bool, cave.flows.values())) > 15:
        return "more than 15 valves with a flow"
    if any(name not in cave.tunnels[other] for name in cave.flows for other in cave.tunnels[name]):
        return "a one-way tunnel"
    return None
