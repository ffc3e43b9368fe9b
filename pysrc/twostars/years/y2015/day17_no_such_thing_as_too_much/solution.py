"""No Such Thing as Too Much: choices that hold the same volume have the same future."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import CONTAINERS

NO_WAY = "No choice of containers holds the eggnog exactly."


class Ways(NamedTuple):
    """To hold one volume."""

    every: int
    fewest: int  # containers
    with_fewest: int


def parse(text: Text) -> list[int]:
    sizes = text.integers(minimum=1)
    CONTAINERS.check(len(sizes))
    return sizes


def part1(sizes: list[int], *, litres: int) -> int:
    return last(tables(sizes, litres)).get(litres, Ways(0, 0, 0)).every


def part2(sizes: list[int], *, litres: int) -> int:
    return exactly(sizes, litres).with_fewest


def exactly(sizes: list[int], litres: int) -> Ways:
    if ways := last(tables(sizes, litres)).get(litres):
        return ways
    raise NoAnswer(NO_WAY)


def tables(sizes: list[int], litres: int) -> Iterator[dict[int, Ways]]:
    """The ways to hold each volume, after each container."""
    table = {0: Ways(1, 0, 1)}
    for size in tracked(sizes):
        before, table = table, dict(table)
        for volume, (every, fewest, with_fewest) in before.items():
            if volume + size <= litres:
                using, without = Ways(every, fewest + 1, with_fewest), before.get(volume + size)
                table[volume + size] = joined(using, without) if without else using
        yield table


def joined(a: Ways, b: Ways) -> Ways:
    fewest = min(a.fewest, b.fewest)
    with_fewest = a.with_fewest * (a.fewest == fewest) + b.with_fewest * (b.fewest == fewest)
    return Ways(a.every + b.every, fewest, with_fewest)
