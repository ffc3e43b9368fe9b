"""Plutonian Pebbles: order never matters, and stones with one number all fare alike."""

from collections import Counter
from collections.abc import Iterator

from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import KINDS

Census = Iterator[tuple[int, int]]  # each number met so far, and how many stones bear it now


def parse(text: Text) -> list[int]:
    return text.integers(minimum=0)


def part1(stones: list[int], *, blinks: int) -> int:
    return sum(count for _, count in last(censuses(stones, blinks)))


part2 = part1


def censuses(stones: list[int], blinks: int) -> Iterator[Census]:
    """At first, and after each blink. A number gets a place in the lists when it is first met."""
    at_first = Counter(stones)
    places = {stone: place for place, stone in enumerate(at_first)}
    counts = list(at_first.values())
    fates: list[list[int]] = []  # the places that each place's stones go to
    yield zip(places, counts)
    for _ in tracked(range(blinks)):
        for stone in list(places)[len(fates) :]:
            fates.append([places.setdefault(new, len(places)) for new in changed(stone)])
        KINDS.check(len(places))
        after = [0] * len(places)
        for count, fate in zip(counts, fates):
            for place in fate:
                after[place] += count
        counts = after
        yield zip(places, counts)


def changed(stone: int) -> tuple[int, ...]:
    if stone == 0:
        return (1,)
    half, odd = divmod(len(str(stone)), 2)
    return (stone * 2024,) if odd else divmod(stone, 10**half)
