from collections.abc import Iterator
from string import ascii_lowercase as letters

from twostars.lib.cycles import until_repeat
from twostars.lib.idioms import last
from twostars.progress import counted
from twostars.spec import Approach

from .meta import DANCED
from .solution import EXCHANGE, SPIN, Move, starting_line


def perform(line: list[str], move: Move) -> None:
    kind, a, b, _ = move
    if kind == SPIN:
        line[:] = line[-a:] + line[:-a]
        return
    if kind != EXCHANGE:
        a, b = line.index(letters[a]), line.index(letters[b])
    line[a], line[b] = line[b], line[a]


def lines(moves: list[Move], programs: int) -> Iterator[str]:
    """The line at first, and after each dance."""
    line = list(starting_line(moves, programs))
    for _ in range(DANCED.most // len(moves)):
        yield "".join(line)
        for move in moves:
            perform(line, move)
    raise DANCED.error()


def every_dance(moves: list[Move], *, programs: int, dances: int = 1) -> str:
    return last(counted(lines(moves, programs), dances + 1))


def until_it_repeats(moves: list[Move], *, programs: int, dances: int) -> str:
    history, cycle = until_repeat(counted(lines(moves, programs), dances + 1))
    return history[cycle.fold(dances)[1] if cycle else dances]


APPROACHES = (
    Approach(
        "every-dance",
        "Dance every dance",
        "O(moves × dances)",
        "Makes every move of every dance.",
        every_dance,
        every_dance,
    ),
    Approach(
        "cycle",
        "Dance until the line repeats",
        "O(moves × cycle)",
        "After some dozens of dances the line is as it began, so only a remainder matters.",
        part2=until_it_repeats,
    ),
)
