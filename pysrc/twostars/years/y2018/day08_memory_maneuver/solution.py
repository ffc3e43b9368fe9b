"""Memory Maneuver: list each node when its metadata is read, and its children come just before it.

The values then work like a stack calculator: a node takes its children's values off the top, and
puts its own there. Nothing recurses, so a tree may be of any depth. Assumes nothing.
"""

import re
from bisect import bisect_right
from itertools import accumulate

from twostars.progress import tracked
from twostars.text import Text

from .meta import NUMBERS

Node = tuple[int, list[int]]  # the count of children, and the metadata


def parse(text: Text) -> list[Node]:
    """The nodes, each after its children."""
    numbers = text.integers(minimum=0, wrapped=True)
    NUMBERS.check(len(numbers))
    nodes: list[Node] = []
    above: list[tuple[int, int, int]] = []  # each open node's unread children, and its header
    at, unread, children, entries = 0, 1, 0, 0  # as if the root were an only child
    while unread or above:
        if at + (2 if unread else entries) > len(numbers):
            message = f"The tree is not complete after its {len(numbers):,} numbers."
            raise text.error(-1, f"{message} Was the paste cut off?")
        if unread:
            above.append((unread - 1, children, entries))
            unread = children = numbers[at]
            entries = numbers[at + 1]
            at += 2
        else:
            nodes.append((children, numbers[at : at + entries]))
            at += entries
            unread, children, entries = above.pop()
    if at < len(numbers):
        counts = accumulate(len(re.findall(r"\d+", line)) for line in text.lines)
        message = f"The tree ends after {at:,} numbers, but there are {len(numbers):,}."
        raise text.error(bisect_right(list(counts), at), message)
    return nodes


def part1(nodes: list[Node]) -> int:
    return sum([sum(metadata) for _, metadata in nodes])


def part2(nodes: list[Node]) -> int:
    values: list[int] = []
    for children, metadata in tracked(nodes):
        if children:
            before = len(values) - children - 1
            value = sum([values[before + entry] for entry in metadata if 0 < entry <= children])
            values[-children:] = [value]
        else:
            values.append(sum(metadata))
    return values[0]
