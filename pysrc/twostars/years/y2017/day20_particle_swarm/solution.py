"""Particle Swarm: a place is a quadratic in time, so collisions can be solved for."""

from collections import defaultdict
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from twostars.lib.idioms import sign, the
from twostars.text import Text

from .sieve import coplanar_pairs

FORM = "p=<{px},{py},{pz}>, v=<{vx},{vy},{vz}>, a=<{ax},{ay},{az}>"


class Axis(NamedTuple):
    a: int
    v: int
    p: int

    def at(self, tick: int) -> int:
        return self.p + self.v * tick + self.a * tick * (tick + 1) // 2


Particle = tuple[Axis, ...]


def parse(text: Text) -> list[Particle]:
    return [tuple(map(Axis, row[6:], row[3:6], row[:3])) for row in text.each(FORM)]


def part1(swarm: list[Particle]) -> int:
    distances = list(map(long_run, swarm))
    least = min(distances)
    nearest = (number for number, distance in enumerate(distances) if distance == least)
    return the(nearest, "", "Several particles stay equally close for ever.")


def part2(swarm: list[Particle]) -> int:
    return len(swarm) - sum(len(destroyed) for _, destroyed in collisions(swarm))


def long_run(particle: Particle) -> Axis:
    """The distance from the origin, once no coordinate will change its sign again."""
    far_a = far_v = far_p = 0
    for a, v, p in particle:
        side = sign(a or v or p)
        far_a, far_v, far_p = far_a + side * a, far_v + side * v, far_p + side * p
    return Axis(far_a, far_v, far_p)


def collisions(swarm: list[Particle]) -> Iterator[tuple[int, set[int]]]:
    """Each tick at which some particles are destroyed, and their numbers."""
    meetings = defaultdict(list)
    for i, j in coplanar_pairs(swarm):
        if (tick := meeting(swarm[i], swarm[j])) is not None:
            meetings[tick].append((i, j))
    gone: set[int] = set()
    for tick in sorted(meetings):
        if destroyed := {n for pair in meetings[tick] if gone.isdisjoint(pair) for n in pair}:
            gone |= destroyed
            yield tick, destroyed


def meeting(one: Particle, other: Particle) -> int | None:
    """The first tick at which two particles are in one place."""
    gaps = [Axis(a - b, v - w, p - q) for (a, v, p), (b, w, q) in zip(one, other)]
    for gap in filter(any, gaps):
        ticks = (t for t in near_roots(gap) if t >= 0 and not any(g.at(t) for g in gaps))
        return min(ticks, default=None)
    return 0


def near_roots(gap: Axis) -> list[int]:
    """Numbers among which are all the whole roots of a t² + (a + 2v) t + 2p."""
    a, b, c = gap.a, gap.a + 2 * gap.v, 2 * gap.p
    if not a:
        return [-c // b] if b else []
    root = isqrt(max(0, b * b - 4 * a * c))
    return [(-b - root) // (2 * a), (-b + root) // (2 * a)]
