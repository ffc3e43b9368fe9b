"""A bushy, shallow tree whose metadata repeats children and names some that are not there."""

from collections.abc import Iterator
from random import Random

from twostars.making import partition
from twostars.text import Paste

from .solution import Node, parse

DEEPEST = 50  # beyond this a script may not expect to recurse


def generate(rng: Random, size: int, rare: bool) -> str:
    nodes: list[Node] = []
    sizes = [size]  # of the subtrees still to make, from the root down and right to left
    while sizes:
        below = sizes.pop() - 1
        widest = 1 if rare and rng.random() < 0.9 else min(8, below.bit_length())
        children = min(below, rng.randint(max(1, widest // 2), max(1, widest)))
        if children:
            sizes += partition(rng, below, children)
        entries = rng.randint(not rare, 3) + (rng.randint(3, 8) if size > 30 else 0)
        values = range(not rare, children + 3 if children else 10)
        nodes.append((children, rng.choices(values, k=entries)))
    return _written(nodes[::-1])


def _written(nodes: list[Node]) -> str:
    """Backwards, a node is its metadata, then its children, then its header."""
    numbers: list[int] = []
    above: list[list[int]] = []
    for children, metadata in reversed(nodes):
        numbers += reversed(metadata)
        above.append([children, len(metadata), children])
        while above and not above[-1][0]:
            numbers += above.pop()[1:]
            if above:
                above[-1][0] -= 1
    return " ".join(map(str, reversed(numbers))) + "\n"


def rarity(nodes: list[Node]) -> str | None:
    heights: list[int] = []
    for children, metadata in nodes:
        if not metadata or 0 in metadata:
            return "a metadata entry of 0" if metadata else "a node without metadata"
        first = len(heights) - children
        heights[first:] = [1 + max(heights[first:], default=0)]
    return f"a tree more than {DEEPEST} nodes deep" if heights[0] > DEEPEST else None


def shrinks(text: str) -> Iterator[str]:
    """Keep only a child of the root, cut off a subtree, or drop or lower an entry."""
    nodes = parse(Paste(text).text())
    spans: list[tuple[int, int]] = []
    branches: list[tuple[int, int, int]] = []  # where a subtree starts and stops, and its parent
    for index, (children, _) in enumerate(nodes):
        first = len(spans) - children
        branches += [(start, stop, index) for start, stop in spans[first:]]
        spans[first:] = [(spans[first][0] if children else index, index + 1)]
    for start, stop, parent in reversed(branches):
        children, metadata = nodes[parent]
        if parent == len(nodes) - 1:
            yield _written(nodes[start:stop])
        rest = [*nodes[stop:parent], (children - 1, metadata), *nodes[parent + 1 :]]
        yield _written(nodes[:start] + rest)
    for index, (children, metadata) in enumerate(nodes):
        for at, entry in enumerate(metadata):
            for instead in ([], [1]) if entry > 1 else ([],):
                if fewer := metadata[:at] + instead + metadata[at + 1 :]:
                    yield _written([*nodes[:index], (children, fewer), *nodes[index + 1 :]])
