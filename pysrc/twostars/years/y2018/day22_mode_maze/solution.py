"""Mode Maze: the quickest way is a shortest path, whose places are a region and a tool.

The cave has no edge to the right or below, so the search runs in a box. If it comes to the box's
edge before the target, it starts again in a larger one: no margin is taken on trust.
"""

import re

from twostars.text import Text

from .buckets import quickest, risk
from .exploring import Scan

DEPTH = r"(?:depth ?[:=]? ?)?(\d+)[,;]?"
TARGET = r"(?:target ?[:=]? ?)?\(?(\d+)(?: ?, ?| )(\d+)\)?[,;]?"


def parse(text: Text) -> Scan:
    """The two lines in either order, on one line, or as their bare numbers."""
    text.ends_after(2)
    at_depth, at_target = (1, 0) if text.lines[0].startswith("target") else (0, 1)
    one_line = f"({TARGET}) (.+)" if at_depth else f"({DEPTH}) (.+)"
    if len(text) == 1 and (found := re.fullmatch(one_line, text.lines[0])):
        halves = [found[1], found.groups()[-1]]
        text = Text(halves, text.numbers * 2, halves)
    depth = text.match(at_depth, DEPTH, "a depth such as “depth: 1200”")
    target = text.match(at_target, TARGET, "a target such as “target: 20,300”")
    return Scan(*map(int, depth + target))


def part1(scan: Scan) -> int:
    return risk(scan)


def part2(scan: Scan, *, switch_minutes: int) -> int:
    scan.require_torch()
    margin = 16 + max(scan.x, scan.y) // 5 - min(scan.x, scan.y) // 8  # only a first guess
    while (minutes := quickest(scan, margin, switch_minutes)) is None:
        margin *= 2
    return minutes
