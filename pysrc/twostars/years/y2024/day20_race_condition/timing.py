"""The kernels: a breadth-first search, and the count of the cheats that start in some cells."""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I32, U8, Memory, kernel
from twostars.lib.grids import Grid

NEVER = 2**30
NO_WAY = "No track leads from S to E."


class Times(NamedTuple):
    """For each cell, in picoseconds; NEVER for a wall."""

    from_start: I32
    to_end: I32
    stride: int
    best: int  # of the race without a cheat


def timed(memory: Memory, track: Grid) -> Times:
    cells = memory.array(U8, track.encode())
    from_start, to_end, queue = (memory.zeros(I32, len(track)) for _ in range(3))
    spread(cells, track.stride, track.index("S"), from_start, queue)
    spread(cells, track.stride, track.index("E"), to_end, queue)
    best = to_end[track.index("S")]
    if best == NEVER:
        raise NoAnswer(NO_WAY)
    return Times(from_start, to_end, track.stride, best)


@kernel
def spread(cells: U8, stride: int, start: int, times: I32, queue: I32) -> None:
    for cell in range(len(times)):
        times[cell] = NEVER
    times[start], queue[0] = 0, start
    head, tail = 0, 1
    while head < tail:
        at = queue[head]
        head += 1
        for near in (at - stride, at + 1, at + stride, at - 1):
            if times[near] == NEVER and cells[near] not in (ord("#"), ord("\n")):
                times[near], queue[tail] = times[at] + 1, near
                tail += 1


@kernel
def cheats(times: Times, low: int, high: int, saving: int, cheat: int) -> int:
    """How many that start in the cells from `low` up to `high` save enough."""
    from_start, to_end, stride, best = times
    count = 0
    for cell in range(low, high):
        spare = best - saving - from_start[cell]
        if spare > 0:
            x, y = cell % stride, cell // stride
            for row in range(max(0, y - cheat), min(len(to_end) // stride, y + cheat + 1)):
                down = abs(row - y)
                reach, left, first = cheat - down, spare - down, row * stride
                for column in range(max(0, x - reach), min(stride, x + reach + 1)):
                    count += to_end[first + column] + abs(column - x) <= left
    return count


@kernel
def cheats_by_cell(times: Times, counts: I32, low: int, high: int, saving: int, cheat: int) -> None:
    for cell in range(low, high):
        counts[cell] = cheats(times, cell, cell + 1, saving, cheat)
