"""Playground: Kruskal's algorithm, over pairs that are found only as they are needed."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import prod

from twostars.errors import NoAnswer
from twostars.lib.groups import Groups
from twostars.lib.idioms import last
from twostars.text import Text
from twostars.words import plural

from .pairs import Box, Pair, closest_first


def parse(text: Text) -> list[Box]:
    boxes = text.each("{x},{y},{z}")
    text.distinct((f"{x},{y},{z}" for x, y, z in boxes), "The box at")
    return boxes


def part1(boxes: list[Box], *, connections: int) -> int:
    return largest_three(boxes, islice(closest_first(boxes), connections))


def part2(boxes: list[Box]) -> int:
    return last_cable(boxes, closest_first(boxes))


def largest_three(boxes: list[Box], pairs: Iterable[Pair]) -> int:
    circuits = Groups(len(boxes))
    for _, one, other in pairs:
        circuits.join(one, other)
    if circuits.count < 3:
        left = plural(circuits.count, "circuit")
        raise NoAnswer(f"The connections leave only {left}, so there are no three largest.")
    return prod(circuits.sizes()[:3])


def last_cable(boxes: list[Box], pairs: Iterable[Pair]) -> int:
    if len(boxes) < 2:
        raise NoAnswer("A single box has nothing to be connected to.")
    _, one, other = last(joining(Groups(len(boxes)), pairs))
    return boxes[one][0] * boxes[other][0]


def joining(circuits: Groups, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """The pairs that join two circuits, until there is only one."""
    for pair in pairs:
        if circuits.join(pair[1], pair[2]):
            yield pair
            if circuits.count == 1:
                return
