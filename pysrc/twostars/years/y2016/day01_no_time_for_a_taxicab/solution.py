"""No Time for a Taxicab: part 1 needs only the ends of the legs, part 2 every corner on them."""

from collections.abc import Iterable, Iterator

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.lib.points import NORTH, ORIGIN, Point
from twostars.text import Text

from .meta import BLOCKS

Turns = list[tuple[str, int]]


def parse(text: Text) -> Turns:
    return text.items().each("{turn:L|R}{blocks:natural}")


def part1(turns: Turns) -> int:
    return last(stops(turns)).distance()


def part2(turns: Turns) -> int:
    return first_repeat(corners(turns)).distance()


def legs(turns: Turns) -> Iterator[tuple[Point, int]]:
    """The heading and the length of each."""
    heading = NORTH
    for turn, blocks in turns:
        heading = heading.turned(1 if turn == "R" else -1)
        yield heading, blocks


def stops(turns: Turns) -> Iterator[Point]:
    at = ORIGIN
    for heading, blocks in legs(turns):
        at += heading * blocks
        yield at


def corners(turns: Turns) -> Iterator[Point]:
    at = ORIGIN
    for heading, blocks in legs(turns):
        for _ in range(blocks):
            at += heading
            yield at


def first_repeat(places: Iterable[Point]) -> Point:
    seen = {ORIGIN}
    for at in BLOCKS.over(places):
        if at in seen:
            return at
        seen.add(at)
    raise NoAnswer("The walk never comes to the same place twice.")
