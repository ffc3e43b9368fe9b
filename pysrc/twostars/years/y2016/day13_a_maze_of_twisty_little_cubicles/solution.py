"""A Maze of Twisty Little Cubicles: the maze has no far edge, so it is never stored."""

from collections.abc import Iterator
from itertools import takewhile

from twostars.errors import NoAnswer
from twostars.lib.points import Point
from twostars.lib.search import Step, breadth_first, first
from twostars.text import Text, lone_number

START = Point(1, 1)


def parse(text: Text) -> int:
    return int(lone_number.digits(text, "a favourite number, such as 1234"))


def part1(number: int, *, target_x: int, target_y: int) -> int:
    return way_to(number, Point(target_x, target_y)).cost


def part2(number: int, *, steps: int) -> int:
    return len(within(number, steps))


def is_open(number: int, x: int, y: int) -> bool:
    return x >= 0 and y >= 0 and ((x + y) ** 2 + 3 * x + y + number).bit_count() % 2 == 0


def spread(number: int) -> Iterator[Step[Point]]:
    if not is_open(number, *START):
        raise NoAnswer(f"With this number the start, {START}, is a wall.")
    return breadth_first([START], lambda at: [p for p in at.around() if is_open(number, *p)])


def way_to(number: int, target: Point) -> Step[Point]:
    if not is_open(number, *target):
        raise NoAnswer(f"With this number the target, {target}, is a wall.")
    return first(spread(number), lambda at: at == target, f"Walls cut {target} off from the start.")


def within(number: int, steps: int) -> list[Step[Point]]:
    return list(takewhile(lambda step: step.cost <= steps, spread(number)))
