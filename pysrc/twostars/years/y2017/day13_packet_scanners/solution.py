"""Packet Scanners: each scanner forbids one remainder of the delay, and few get past them all."""

from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

from .meta import TRIED

ROOM = 5_000  # remainders that the wheel may hold
NO_WAY = "The packet is caught whatever the delay."


class Layer(NamedTuple):
    depth: int
    reach: int  # the scanner's range

    @property
    def period(self) -> int:
        return max(1, 2 * self.reach - 2)

    def catches(self, delay: int) -> bool:
        return (delay + self.depth) % self.period == 0


class Wheel(NamedTuple):
    period: int  # the latest that it took in
    modulus: int
    safe: list[int]  # in order


def parse(text: Text) -> list[Layer]:
    layers = text.each("{depth:natural}: {range:natural}", Layer)
    text.check(layers, lambda layer: layer.reach, "a range of at least 1")
    text.distinct((layer.depth for layer in layers), "The depth")
    return layers


def part1(layers: list[Layer]) -> int:
    return sum(layer.depth * layer.reach for layer in layers if layer.catches(0))


def part2(layers: list[Layer]) -> int:
    """Roll the wheel along, past the scanners that it had no room for, until all repeats."""
    banned = forbidden(layers)
    latest, modulus, safe = last(wheels(banned))
    rest = [(period, caught) for period, caught in banned.items() if period > latest]
    delays = (turn + each for turn in range(0, lcm(*banned), modulus) for each in safe)
    for delay in TRIED.over(delays):
        if all(delay % period not in caught for period, caught in rest):
            return delay
    raise NoAnswer(NO_WAY)


def forbidden(layers: list[Layer]) -> dict[int, set[int]]:
    """For each period, shortest first, the remainders of the delays that are caught."""
    banned: dict[int, set[int]] = {}
    for layer in sorted(layers, key=lambda layer: layer.period):
        banned.setdefault(layer.period, set()).add(-layer.depth % layer.period)
    return banned


def wheels(banned: dict[int, set[int]]) -> Iterator[Wheel]:
    modulus, safe = 1, [0]
    yield Wheel(0, modulus, safe)
    for period, caught in banned.items():
        wider = lcm(modulus, period)
        if wider // modulus * len(safe) > ROOM:
            return
        unrolled = (turn + each for turn in range(0, wider, modulus) for each in safe)
        modulus, safe = wider, [delay for delay in unrolled if delay % period not in caught]
        if not safe:
            raise NoAnswer(NO_WAY)
        yield Wheel(period, modulus, safe)
