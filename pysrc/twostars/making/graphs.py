"""Random graphs on the nodes 0 to `count` − 1."""

from random import Random


def connected(rng: Random, count: int, extra: int = 0) -> list[tuple[int, int]]:
    """A tree's edges and up to `extra` more, each once and with its lower node first."""
    edges = dict.fromkeys((rng.randrange(node), node) for node in range(1, count))
    for _ in range(extra if count > 1 else 0):
        low, high = sorted(rng.sample(range(count), 2))
        edges[low, high] = None
    return list(edges)


def acyclic(rng: Random, count: int, most: int, reach: int) -> list[list[int]]:
    """Where each node leads: to a few of the next `reach`, with 1 to `most` picked for it.

    Every node lies on a path from the first to the last.
    """
    onward: list[list[int]] = [[] for _ in range(count)]
    for node in range(count - 1):
        later = range(node + 1, min(count, node + 1 + reach))
        onward[node] = rng.sample(later, rng.randint(1, min(most, len(later))))
    reached = {target for targets in onward for target in targets}
    for node in range(1, count):
        if node not in reached:
            onward[rng.randrange(max(0, node - reach), node)].append(node)
    return onward
