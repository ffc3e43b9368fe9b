from collections.abc import Iterator
from heapq import heapify, heappop
from math import comb

from twostars.progress import report, tracked
from twostars.spec import Approach

from .meta import PAIRS
from .pairs import Box, Pair, squared
from .solution import largest_three, last_cable


def every_pair(boxes: list[Box]) -> list[Pair]:
    total = comb(len(boxes), 2)
    PAIRS.check(total)
    pairs: list[Pair] = []
    for other, box in enumerate(boxes):
        pairs += [(squared(boxes[one], box), one, other) for one in range(other)]
        report(len(pairs), 2 * total)
    return pairs


def off_a_heap(boxes: list[Box], most: int) -> Iterator[Pair]:
    heap = every_pair(boxes)
    heapify(heap)
    return (heappop(heap) for _ in tracked(range(min(most, len(heap)))))


APPROACHES = (
    Approach(
        "sort-all",
        "Sort every pair",
        "O(n² log n)",
        "Measures and sorts half a million pairs, of which a few thousand are ever used.",
        lambda boxes, *, connections: largest_three(boxes, sorted(every_pair(boxes))[:connections]),
        lambda boxes: last_cable(boxes, sorted(every_pair(boxes))),
    ),
    Approach(
        "heap",
        "Heap every pair",
        "O(n²)",
        "Measures every pair, but puts in order only those that it takes.",
        lambda boxes, *, connections: largest_three(boxes, off_a_heap(boxes, connections)),
        lambda boxes: last_cable(boxes, off_a_heap(boxes, PAIRS.most)),
    ),
)
