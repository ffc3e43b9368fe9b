from collections import defaultdict

from twostars.lib.grids import Grid
from twostars.lib.points import EIGHT, corners
from twostars.progress import report, tracked
from twostars.spec import Approach

from .meta import ROUNDS

Elves = set[tuple[int, int]]
LOOKS = [
    [(0, -1), (-1, -1), (1, -1)],
    [(0, 1), (-1, 1), (1, 1)],
    [(-1, 0), (-1, -1), (-1, 1)],
    [(1, 0), (1, -1), (1, 1)],
]


def after_round(elves: Elves, number: int) -> Elves:
    proposals = defaultdict(list)
    for x, y in elves:
        if near := {(dx, dy) for dx, dy in EIGHT if (x + dx, y + dy) in elves}:
            for turn in range(number, number + 4):
                if near.isdisjoint(LOOKS[turn % 4]):
                    dx, dy = LOOKS[turn % 4][0]
                    proposals[x + dx, y + dy].append((x, y))
                    break
    moves = {asking[0]: tile for tile, asking in proposals.items() if len(asking) == 1}
    return {moves.get(elf, elf) for elf in elves}


def empty_tiles(scan: Grid, *, rounds: int) -> int:
    elves: Elves = set(map(scan.point, scan.cells("#")))
    for number in tracked(range(rounds)):
        elves = after_round(elves, number)
    low, high = corners(elves)
    return (high.x - low.x + 1) * (high.y - low.y + 1) - len(elves)


def first_still_round(scan: Grid) -> int:
    elves: Elves = set(map(scan.point, scan.cells("#")))
    expected = len(elves) // 2 + 1  # rounds, about, for a scan as crowded as a real one
    for number in range(ROUNDS.most):
        before, elves = elves, after_round(elves, number)
        if elves == before:
            return number + 1
        report(number, max(expected, number + 10))
    raise ROUNDS.error()


APPROACHES = (
    Approach(
        "set-of-elves",
        "Elf by elf",
        "O(rounds × elves)",
        "Keeps a set of places, and looks round each elf in each round.",
        empty_tiles,
        first_still_round,
    ),
)
