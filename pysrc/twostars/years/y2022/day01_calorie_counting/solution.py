"""Calorie Counting: add up each group, and then the largest sums."""

from heapq import nlargest

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import plural


def parse(text: Text) -> list[list[int]]:
    snacks = iter(text.each("{calories:natural}", int))
    return [[next(snacks) for _ in block.lines] for block in text.blocks()]


def part1(elves: list[list[int]], *, top: int) -> int:
    if len(elves) < top:
        found = plural(len(elves), "elf", "elves")
        raise NoAnswer(f"The top {top:,} are wanted, but the list has {found}.")
    return sum(nlargest(top, map(sum, elves)))


def part2(elves: list[list[int]], *, top: int) -> int:
    return part1(elves, top=top)
