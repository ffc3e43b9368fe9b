from twostars.lib.grids import Grid
from twostars.progress import report
from twostars.spec import Approach

Rolls = set[tuple[int, int]]


def rolls_of(floor: Grid) -> Rolls:
    return {
        (x, y) for y, row in enumerate(floor.rows()) for x, mark in enumerate(row) if mark == "@"
    }


def reachable(rolls: Rolls, crowd: int) -> Rolls:
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return {(x, y) for x, y in rolls if sum((x + dx, y + dy) in rolls for dx, dy in around) < crowd}


def scan_once(floor: Grid, *, crowd: int) -> int:
    return len(reachable(rolls_of(floor), crowd))


def scan_again(floor: Grid, *, crowd: int) -> int:
    rolls = rolls_of(floor)
    at_first = len(rolls)
    while gone := reachable(rolls, crowd):
        rolls -= gone
        report(at_first - len(rolls), at_first)
    return at_first - len(rolls)


APPROACHES = (
    Approach(
        "scan-again",
        "Scan the floor again",
        "O(cells × waves)",
        "Counts the neighbours of every roll that is left, after each wave.",
        scan_once,
        scan_again,
    ),
)
