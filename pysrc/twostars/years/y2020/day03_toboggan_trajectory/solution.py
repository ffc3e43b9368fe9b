"""Toboggan Trajectory: the map repeats to the right, so a column is taken modulo its width."""

from math import prod

from twostars.text import Text

Forest = list[str]
SLOPES = (1, 1), (3, 1), (5, 1), (7, 1), (1, 2)  # right, down


def parse(text: Text) -> Forest:
    forest = text.rows(".#")
    if forest[0][0] == "#":
        raise text.expected(0, "an open square to start from at the top left", "#")
    return forest


def part1(forest: Forest, *, right: int, down: int) -> int:
    return sum(row[move * right % len(row)] == "#" for move, row in enumerate(forest[::down]))


def part2(forest: Forest) -> int:
    return prod(part1(forest, right=right, down=down) for right, down in SLOPES)
