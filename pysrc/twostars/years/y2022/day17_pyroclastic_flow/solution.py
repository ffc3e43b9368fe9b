"""Pyroclastic Flow: a row is a byte, a rock is four, and the top of the tower repeats."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from twostars.lib.cycles import Cycle
from twostars.progress import report
from twostars.text import Text

from .meta import PUSHES

# The lowest byte is the lowest row, and the lowest bit of a row is at the left wall.
ROCKS = 0x3C, 0x081C08, 0x10101C, 0x04040404, 0x0C0C
LEFT, RIGHT, FOUR_ROWS, FLOOR = 0x01010101, 0x40404040, 0xFFFFFFFF, 0x7F


class Landing(NamedTuple):
    rock: int
    row: int  # of the rock's underside; the floor is row 0
    jet: int  # the next one
    tower: bytearray  # changes as later rocks land


def parse(text: Text) -> str:
    return text.characters("<>")


def part1(jets: str, *, rocks: int) -> int:
    return height_after(rocks, *survey(jets, rocks))


def part2(jets: str, *, rocks: int) -> int:
    return part1(jets, rocks=rocks)


def landings(jets: str) -> Iterator[Landing]:
    tower, pushes, length = bytearray([FLOOR]), 0, len(jets)
    for rock in cycle(ROCKS):
        top = len(tower)
        row, around = top + 3, 0
        while True:
            if jets[pushes % length] == "<":
                if not (rock & LEFT or rock >> 1 & around):
                    rock >>= 1
            elif not (rock & RIGHT or rock << 1 & around):
                rock <<= 1
            pushes += 1
            if row <= top:
                below = around << 8 & FOUR_ROWS | tower[row - 1]
                if rock & below:
                    break
                around = below
            row -= 1
        tower[row : row + 4] = (around | rock).to_bytes(4, "little").rstrip(b"\0")
        if pushes > PUSHES.most:
            raise PUSHES.error()
        if not top % 64:
            report(pushes, PUSHES.most)
        yield Landing(rock, row, pushes % length, tower)


def survey(jets: str, rocks: int) -> tuple[list[int], Cycle | None]:
    """The height after each rock, until all have fallen or a cycle is proven.

    The tower is compared with a copy, renewed at every power of two. If the rows that rocks have
    met since then lie at the top again, the same rocks and jets must do the same once more.
    """
    heights, start, old_jet, old_tower, deepest = [0], 0, 0, bytes([FLOOR]), 0
    for count, (_, row, jet, tower) in zip(range(1, rocks + 1), landings(jets)):
        heights.append(len(tower) - 1)
        deepest = min(deepest, row - 1)
        in_step = jet == old_jet and (count - start) % len(ROCKS) == 0
        if in_step and tower.endswith(old_tower[deepest:]):
            return heights, Cycle(start, count - start)
        if count >= 2 * start:
            start, old_jet, old_tower, deepest = count, jet, bytes(tower), len(tower)
    return heights, None


def height_after(rocks: int, heights: list[int], repeat: Cycle | None) -> int:
    if not repeat:
        return heights[rocks]
    laps, twin = repeat.fold(rocks)
    return heights[twin] + laps * (heights[-1] - heights[repeat.start])
