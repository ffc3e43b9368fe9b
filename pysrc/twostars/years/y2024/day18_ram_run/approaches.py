from twostars.errors import NoAnswer
from twostars.lib.grids import Cell, Grid
from twostars.lib.idioms import least
from twostars.lib.points import Point
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import NEVER_CUT, ends, landings, written


def is_cut(memory: Grid, fallen: list[Cell]) -> bool:
    """By a depth-first search that tries south and east first."""
    start, goal = ends(memory)
    closed, waiting = set(fallen), [start]
    while waiting:
        at = waiting.pop()
        if at not in closed and memory[at] == ".":
            if at == goal:
                return False
            closed.add(at)
            waiting += at - 1, at - memory.stride, at + 1, at + memory.stride
    return True


def every_byte(falling: list[Point], *, side: int) -> str:
    memory, cells = landings(falling, side)
    for index in tracked(range(len(cells))):
        if is_cut(memory, cells[: index + 1]):
            return written(falling[index])
    raise NoAnswer(NEVER_CUT)


def bisection(falling: list[Point], *, side: int) -> str:
    memory, cells = landings(falling, side)
    index = least(0, len(cells), lambda index: is_cut(memory, cells[: index + 1]))
    if index == len(cells):
        raise NoAnswer(NEVER_CUT)
    return written(falling[index])


APPROACHES = (
    Approach(
        "every-byte",
        "Search after every byte",
        "O(bytes × cells)",
        "Looks for a way to the exit each time that a byte falls.",
        part2=every_byte,
    ),
    Approach(
        "bisection",
        "Bisect the bytes",
        "O(cells × log bytes)",
        "A way that is cut stays cut, so a dozen searches find the moment.",
        part2=bisection,
    ),
)
