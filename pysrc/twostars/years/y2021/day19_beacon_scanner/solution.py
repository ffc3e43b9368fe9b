"""Beacon Scanner: twelve shared beacons mean 66 shared distances, however a scanner is turned."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, pairwise, permutations, product
from math import comb
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import report
from twostars.text import Text

from .meta import BEACONS, LIKENESSES, SCANNERS

Vector = tuple[int, int, int]
Turn = tuple[int, int, int, int, int, int]  # the axis that x, y and z come from, then their signs
Pose = tuple[Turn, Vector]
Pairs = dict[int, list[tuple[int, int]]]  # the indices of two beacons, by their squared distance

SHARED = 12
TURNS: list[Turn] = [
    (i, j, k, a, b, a * b * (1 if (j - i) % 3 == 1 else -1))  # the last sign rules out mirrors
    for i, j, k in permutations(range(3))
    for a, b in product((1, -1), repeat=2)
]


class Scanner(NamedTuple):
    number: int
    beacons: list[Vector]
    pairs: Pairs
    at: Vector = (0, 0, 0)
    through: int = 0  # the scanner by which it was placed


def parse(text: Text) -> list[list[Vector]]:
    starts = [index for index, line in enumerate(text.lines) if not index or "scanner" in line]
    SCANNERS.check(len(starts))
    reports = []
    for number, (low, high) in enumerate(pairwise([*starts, len(text)])):
        if text.line(low, "{_dashes:-+} scanner {number:natural} {_dashes:-+}") != (number,):
            raise text.expected(low, f"scanner {number}")
        body = text[low + 1 : high]
        BEACONS.check(len(body))
        reports.append(body.each("{x},{y},{z}"))
        body.distinct(reports[-1], "The beacon")
    return reports


def part1(reports: list[list[Vector]]) -> int:
    return count_beacons(placing(reports, poses))


def part2(reports: list[list[Vector]]) -> int:
    return farthest(placing(reports, poses))[0]


def count_beacons(scanners: Iterable[Scanner]) -> int:
    return len({beacon for scanner in scanners for beacon in scanner.beacons})


def farthest(scanners: Iterable[Scanner]) -> tuple[int, Vector, Vector]:
    places = [scanner.at for scanner in scanners]
    return max((sum(map(abs, minus(a, b))), a, b) for a, b in product(places, repeat=2))


def placing(
    reports: list[list[Vector]], fit: Callable[[Scanner, Scanner], list[Pose]]
) -> Iterator[Scanner]:
    """Each scanner as it finds its place, with its beacons as scanner 0 would give them."""
    waiting = {n: Scanner(n, beacons, pairs_of(beacons)) for n, beacons in enumerate(reports)}
    placed = [waiting.pop(0)]
    for known in placed:
        yield known
        for done, other in enumerate(list(waiting.values())):
            if found := fit(known, other):
                if len(found) > 1:
                    raise NoAnswer(
                        f"Scanners {known.number} and {other.number} fit in several ways."
                    )
                beacons = posed(other.beacons, found[0])
                placed.append(
                    Scanner(other.number, beacons, other.pairs, found[0][1], known.number)
                )
                del waiting[other.number]
            report(len(placed) * len(reports) + done, len(reports) ** 2 + len(reports))
    if waiting:
        raise NoAnswer(f"No chain of {SHARED} shared beacons leads to scanner {min(waiting)}.")


def poses(known: Scanner, other: Scanner) -> list[Pose]:
    """Every way to turn and shift the other scanner so that enough beacons coincide."""
    lengths = known.pairs.keys() & other.pairs.keys()
    shared = [(length, pair) for length in lengths for pair in known.pairs[length]]
    # A fit matches 66 of these pairs, so one is left whichever 65 are passed over.
    tried = shared[comb(SHARED, 2) - 1 :]
    if not tried:
        return []
    LIKENESSES.check(sum(len(other.pairs[length]) for length, _ in tried))
    guesses = set()
    for length, (i, j) in tried:
        a, b = known.beacons[i], known.beacons[j]
        ends = {minus(b, a): a, minus(a, b): b}
        for k, m in other.pairs[length]:
            start, step = other.beacons[k], minus(other.beacons[m], other.beacons[k])
            for turn in TURNS:
                if end := ends.get(turned(step, turn)):
                    guesses.add((turn, minus(end, turned(start, turn))))
    seen = set(known.beacons)
    return [g for g in guesses if len(seen.intersection(posed(other.beacons, g))) >= SHARED]


def pairs_of(beacons: list[Vector]) -> Pairs:
    pairs: Pairs = {}
    for (i, (a, b, c)), (j, (x, y, z)) in combinations(enumerate(beacons), 2):
        x, y, z = x - a, y - b, z - c
        pairs.setdefault(x * x + y * y + z * z, []).append((i, j))
    return pairs


def posed(beacons: list[Vector], pose: Pose) -> list[Vector]:
    turn, (dx, dy, dz) = pose
    return [(x + dx, y + dy, z + dz) for x, y, z in (turned(beacon, turn) for beacon in beacons)]


def turned(vector: Vector, turn: Turn) -> Vector:
    i, j, k, a, b, c = turn
    return a * vector[i], b * vector[j], c * vector[k]


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]
