"""Dive!: what part 1 takes for the depth is part 2's aim, so one voyage answers both."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.text import Text

Course = list[tuple[str, int]]


class Submarine(NamedTuple):
    ahead: int
    aim: int
    depth: int


def parse(text: Text) -> Course:
    return text.each("{command:forward|down|up} {units:natural}")


def part1(course: Course) -> int:
    end = last(voyage(course))
    return end.ahead * end.aim


def part2(course: Course) -> int:
    end = last(voyage(course))
    return end.ahead * end.depth


def voyage(course: Course) -> Iterator[Submarine]:
    ahead = aim = depth = 0
    for command, units in course:
        if command == "forward":
            ahead += units
            depth += aim * units
        else:
            aim += units if command == "down" else -units
        yield Submarine(ahead, aim, depth)
