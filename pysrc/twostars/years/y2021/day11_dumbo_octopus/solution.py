"""Dumbo Octopus: a flash spreads like a flood, and an octopus at 0 has had its turn."""

from collections.abc import Iterator
from string import digits

from twostars.errors import NoAnswer
from twostars.lib.grids import Grid
from twostars.progress import counted
from twostars.text import Text

from .meta import WORK

RAISED = bytes.maketrans(b"0123456789", b"1234567890")
ZERO = ord("0")  # the border's code is lower


def parse(text: Text) -> Grid:
    return text.grid(digits)


def part1(cavern: Grid, *, steps: int) -> int:
    WORK.check(cavern.width * cavern.height * steps)
    return sum(levels.count(ZERO) for levels in counted(evolve(cavern), steps))


def part2(cavern: Grid) -> int:
    size, seen = cavern.width * cavern.height, set()
    for step, levels in enumerate(counted(evolve(cavern), WORK.most // size), 1):
        if levels.count(ZERO) == size:
            return step
        if levels in seen:
            raise NoAnswer(f"By step {step:,} the octopuses repeat, without ever all flashing.")
        seen.add(levels)
    raise WORK.error()


def evolve(cavern: Grid) -> Iterator[bytes]:
    """The grid's characters after each step. Those at 0 have just flashed."""
    levels = bytearray(cavern.encode())
    while True:
        levels = levels.translate(RAISED)
        flashing = [at for at, level in enumerate(levels) if level == ZERO]
        for at in flashing:
            for step in cavern.eight:
                near = at + step
                if levels[near] > ZERO:
                    levels[near] = RAISED[levels[near]]
                    if levels[near] == ZERO:
                        flashing.append(near)
        yield bytes(levels)
