"""Sonar Sweep: two neighbouring windows differ only in the depths at their ends."""

from twostars.text import Text


def parse(text: Text) -> list[int]:
    return text.integers(minimum=0)


def part1(depths: list[int]) -> int:
    return increases(depths, 1)


def part2(depths: list[int]) -> int:
    return increases(depths, 3)


def increases(depths: list[int], width: int) -> int:
    return sum(leaving < entering for leaving, entering in zip(depths, depths[width:]))
