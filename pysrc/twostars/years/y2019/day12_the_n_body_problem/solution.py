"""The N-Body Problem: each axis has a cycle of its own, and the whole repeats when all three do."""

from collections.abc import Iterable, Sequence
from math import lcm

from twostars.progress import share
from twostars.text import Text

from .gravity import Axis, after, first_rest
from .meta import MOONS, PULLS

Scan = list[tuple[int, ...]]  # for x, y and z, where the moons begin


def parse(text: Text) -> Scan:
    moons = text.each("<x={x}, y={y}, z={z}>")
    MOONS.check(len(moons))
    text.check(moons, lambda moon: max(map(abs, moon)) <= 10**9, "coordinates up to a billion")
    return list(zip(*moons))


def part1(scan: Scan, *, steps: int) -> int:
    PULLS.check(steps * len(scan[0]) ** 2)
    axes = []
    for index, start in enumerate(scan):
        with share(index / 3, (index + 1) / 3):
            axes.append(after(start, steps))
    return sum(potential * kinetic for potential, kinetic in energies(axes))


def part2(scan: Scan) -> int:
    return lcm(*periods(scan))


def energies(axes: Iterable[Axis]) -> list[tuple[int, int]]:
    """The potential and the kinetic energy of each moon."""
    potential, kinetic = ([sum(map(abs, moon)) for moon in zip(*kind)] for kind in zip(*axes))
    return list(zip(potential, kinetic))


def periods(scan: Scan) -> list[int]:
    found = []
    for index, start in enumerate(scan):
        with share(index / 3, (index + 1) / 3):
            found.append(period(start))
    return found


def period(start: Sequence[int]) -> int:
    """The rules are the same backwards, so moons that come to rest retrace their way."""
    if not (rest := first_rest(start, PULLS.most // len(start) ** 2)):
        raise PULLS.error()
    steps, home = rest
    return steps if home else 2 * steps
