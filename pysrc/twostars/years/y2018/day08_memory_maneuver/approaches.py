"""The plain way is the best one. The oracle works from the root down, where it works up."""

from twostars.spec import Approach

from .solution import Node


def every_entry(nodes: list[Node]) -> int:
    return sum(entry for _, metadata in nodes for entry in metadata)


def weighted_leaves(nodes: list[Node]) -> int:
    """Each leaf counts as many times as there are chains of references to it from the root."""
    weights, total = [1], 0
    for children, metadata in reversed(nodes):
        weight = weights.pop()
        weights += [weight * metadata.count(child + 1) for child in range(children)]
        total += 0 if children else weight * sum(metadata)
    return total


ORACLE = Approach(
    "weights",
    "Weighted leaves",
    "O(n²)",
    "Counts how often the root refers to each leaf.",
    every_entry,
    weighted_leaves,
)
APPROACHES = ()
