"""Historian Hysteria: sorting pairs the lists off, and one count serves every look-up."""

from collections import Counter
from typing import NamedTuple

from twostars.text import Text


class Lists(NamedTuple):
    left: list[int]
    right: list[int]


def parse(text: Text) -> Lists:
    pairs = text.each("{left:natural} {right:natural}")
    return Lists([left for left, _ in pairs], [right for _, right in pairs])


def part1(lists: Lists) -> int:
    return sum(abs(left - right) for left, right in zip(sorted(lists.left), sorted(lists.right)))


def part2(lists: Lists) -> int:
    times = Counter(lists.right)
    return sum(number * times[number] for number in lists.left)
