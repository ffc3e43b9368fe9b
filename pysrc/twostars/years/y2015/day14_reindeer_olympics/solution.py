"""Reindeer Olympics: each reindeer repeats one cycle of flight and rest."""

from collections.abc import Iterator
from itertools import accumulate, chain, cycle, repeat
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.progress import counted
from twostars.text import Text

from .meta import MOVES


class Reindeer(NamedTuple):
    name: str
    speed: int
    flight: int
    rest: int

    def distance(self, seconds: int) -> int:
        cycles, left = divmod(seconds, self.flight + self.rest)
        return self.speed * (cycles * self.flight + min(left, self.flight))

    def course(self, seconds: int) -> Iterator[int]:
        """The distance after each second, for at least so many."""
        flying = repeat(self.speed, min(self.flight, seconds))
        return accumulate(cycle(chain(flying, repeat(0, min(self.rest, seconds)))))


def parse(text: Text) -> list[Reindeer]:
    herd = text.each(
        "{name:word} can fly {speed:natural} km/s for {flight:natural} {_unit:seconds|second}, "
        "but then must rest for {rest:natural} {_unit:seconds|second}.",
        Reindeer,
    )
    text.check(herd, lambda deer: deer.flight, "a flight of at least 1 second")
    text.distinct((deer.name for deer in herd), "The reindeer")
    return herd


def part1(herd: list[Reindeer], *, seconds: int) -> int:
    return max(deer.distance(seconds) for deer in herd)


def part2(herd: list[Reindeer], *, seconds: int) -> int:
    return max(last(scores(herd, seconds)))


def positions(herd: list[Reindeer], seconds: int) -> Iterator[tuple[int, ...]]:
    MOVES.check(len(herd) * seconds)
    return counted(zip(*(deer.course(seconds) for deer in herd)), seconds)


def scores(herd: list[Reindeer], seconds: int) -> Iterator[list[int]]:
    """The points after each second, in one list that changes."""
    points = [0] * len(herd)
    for distances in positions(herd, seconds):
        lead = max(distances)
        for index, distance in enumerate(distances):
            if distance == lead:
                points[index] += 1
        yield points
