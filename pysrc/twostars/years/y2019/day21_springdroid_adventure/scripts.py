"""The scripts that are tried, and what a droid does with one."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

SENSORS, JUMP = "ABCDEFGHI", 4
Ground = dict[str, bool]


class Rule(NamedTuple):
    """Jump for a hole at A; or for one at any of `holes`, given ground at D and any of `onward`."""

    holes: tuple[str, ...]
    onward: tuple[str, ...]

    def jumps(self, ground: Ground) -> bool:
        needed = not all(ground[sensor] for sensor in self.holes)
        safe = not self.onward or any(ground[sensor] for sensor in self.onward)
        return not ground["A"] or (needed and ground["D"] and safe)

    def script(self) -> list[str]:
        lines = []
        if self.holes:
            first, *others = self.holes
            lines += [f"OR {first} J", *(f"AND {s} J" for s in others), "NOT J J", "AND D J"]
        if self.onward:
            lines += [*(f"OR {sensor} T" for sensor in self.onward), "AND T J"]
        return [*lines, "NOT A T", "OR T J"]


def rules(far: str) -> Iterator[Rule]:
    """Simplest first."""
    yield Rule((), ())
    for count in range(len(far) + 1):
        for onward in combinations(far, count):
            yield from (Rule(tuple(holes), onward) for holes in ("B", "C", "BC"))


def footfalls(jumps: Callable[[Ground], bool], hull: str) -> list[int]:
    """Where the droid comes down, until that is in a hole or past the end."""
    places, padded = [0], hull + "#" * len(SENSORS)
    while (at := places[-1]) < len(hull) and hull[at] == "#":
        ground = {sensor: mark == "#" for sensor, mark in zip(SENSORS, padded[at + 1 :])}
        places.append(at + (JUMP if jumps(ground) else 1))
    return places


def crosses(jumps: Callable[[Ground], bool], hull: str) -> bool:
    return footfalls(jumps, hull)[-1] >= len(hull)
