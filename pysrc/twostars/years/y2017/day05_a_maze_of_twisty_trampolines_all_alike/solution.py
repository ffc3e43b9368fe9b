"""A Maze of Twisty Trampolines, All Alike: most of part 2's jumps cross offsets of 2 and 3."""

from twostars.text import Text

from .jumping import NEVER, jump_out, one_by_one
from .settled import in_blocks


def parse(text: Text) -> list[int]:
    return text.integers()


def part1(offsets: list[int]) -> int:
    return jump_out(offsets, NEVER, one_by_one)


def part2(offsets: list[int]) -> int:
    return jump_out(offsets, 3, in_blocks)
