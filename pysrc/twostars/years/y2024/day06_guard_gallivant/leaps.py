"""Thousands of patrols, each with one more obstruction, a whole straight at a time."""

from twostars.kernel import I32, U8, Memory, kernel
from twostars.lib.grids import Cell, Grid
from twostars.progress import chunks

Trial = tuple[Cell, Cell, int]  # the new obstruction, and the guard's cell and heading
BORDER, CRATE = b"\n#"


def traps(lab: Grid, trials: list[Trial]) -> list[Cell]:
    """The obstructions of the trials in which the guard never leaves."""
    with Memory() as memory:
        cells = memory.array(U8, lab.encode())
        steps = memory.array(I32, lab.sides)
        asked = memory.array(I32, [number for trial in trials for number in trial])
        free = memory.zeros(I32, 4 * len(lab))
        stamps = memory.zeros(I32, 4 * len(lab))
        looped = memory.zeros(U8, len(trials))
        for low, high in chunks(len(trials)):
            try_each(cells, steps, free, stamps, asked, looped, low, high)
        return [trial[0] for trial, trapped in zip(trials, looped[:]) if trapped]


@kernel
def try_each(
    cells: U8, steps: I32, free: I32, stamps: I32, asked: I32, looped: U8, low: int, high: int
) -> None:
    """A turn is stamped with its trial's number, so that nothing needs clearing between trials."""
    for trial in range(low, high):
        obstruction, at, heading = asked[3 * trial], asked[3 * trial + 1], asked[3 * trial + 2]
        while stamps[4 * at + heading] != trial + 1:
            stamps[4 * at + heading] = trial + 1
            step = steps[heading]
            reach = free[4 * at + heading] or measure(cells, free, at, heading, step)
            away = (obstruction - at) // step
            if 0 < away <= reach and at + away * step == obstruction:
                reach = away
            elif cells[at + reach * step] == BORDER:
                break
            at += (reach - 1) * step
            heading = (heading + 1) & 3
            looped[trial] = stamps[4 * at + heading] == trial + 1


@kernel
def measure(cells: U8, free: I32, at: int, heading: int, step: int) -> int:
    """How many steps away the next obstruction or the border lies, noted for later trials."""
    reach = 1
    while cells[at + reach * step] not in (BORDER, CRATE):
        reach += 1
    free[4 * at + heading] = reach
    return reach
