"""Crab Cups: with each cup's successor in an array, a move is three writes and no search."""

from twostars.errors import InputError, NoAnswer
from twostars.text import Text

from .circle import Labels, after_cup_1
from .meta import WRITTEN


def parse(text: Text) -> Labels:
    """The labels clockwise: digits run together, or a list of numbers."""
    if len(text) == 1 and text.lines[0].isdigit():
        text = Text([" ".join(text.lines[0])], text.numbers, text.lines)
    labels = text.distinct_integers(minimum=1)
    text.integers(maximum=len(labels))
    if len(labels) < 5:  # with fewer, no destination is left
        raise InputError(f"Expected at least 5 cups, but found {len(labels)}.", text.numbers[-1])
    return labels


def part1(labels: Labels, *, cups: int | None, moves: int) -> str:
    cups = circle_size(labels, cups, part=1)
    return "".join(map(str, after_cup_1(labels, cups, moves, cups - 1)))


def part2(labels: Labels, *, cups: int, moves: int) -> int:
    first, second = after_cup_1(labels, circle_size(labels, cups, part=2), moves, 2)
    return first * second


def circle_size(labels: Labels, cups: int | None, part: int) -> int:
    cups = cups or len(labels)
    if cups < len(labels):
        raise NoAnswer(f"The input labels {len(labels)} cups, but cups is only {cups}.")
    if part == 1:
        WRITTEN.check(cups)
    return cups
