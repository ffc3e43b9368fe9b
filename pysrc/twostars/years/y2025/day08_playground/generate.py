"""Boxes spread through a cube. A few hundred are huddled, or 1,000 cables would join them all."""

from itertools import islice, takewhile
from random import Random

from twostars.lib.groups import Groups
from twostars.lib.idioms import last
from twostars.making import lines, retry

from .meta import META
from .pairs import Box, closest_first
from .solution import joining, part1

CONNECTIONS = META.defaults(1)["connections"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def boxes() -> list[Box]:
        huddled = max(46, size * 3 // 4) if size < 400 else 0
        spans = [range(40_000, 60_000)] * huddled + [range(100_000)] * (size - huddled)
        rng.shuffle(spans)
        return [tuple(rng.choice(span) - 50_000 * rare for _ in "xyz") for span in spans]

    def fit(made: list[Box]) -> bool:
        apart = len(set(made)) == size and part1(made, connections=CONNECTIONS) > 0
        return apart and not _tied(made)

    return lines(f"{x},{y},{z}" for x, y, z in retry(boxes, fit))


def rarity(boxes: list[Box]) -> str | None:
    if min(map(min, boxes)) < 0:
        return "a negative coordinate"
    return "a tie in distance for the last connection" if _tied(boxes) else None


def _tied(boxes: list[Box]) -> bool:
    if len(boxes) < 2:
        return False
    cut = [pair[0] for pair in islice(closest_first(boxes), CONNECTIONS - 1, CONNECTIONS + 1)]
    longest = last(joining(Groups(len(boxes)), closest_first(boxes)))[0]
    used = [pair[0] for pair in takewhile(lambda pair: pair[0] <= longest, closest_first(boxes))]
    return len(set(cut)) < len(cut) or used.count(longest) > 1
