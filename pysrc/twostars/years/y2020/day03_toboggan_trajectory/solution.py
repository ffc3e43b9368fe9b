"""Toboggan Trajectory: the map repeats to the right, so a column is taken modulo its width.

After n moves the toboggan is n times the slope from its start, which the rules say is open.
"""

from math import prod

from twostars.text import Text

Forest = list[str]
SLOPES = (1, 1), (3, 1), (5, 1), (7, 1), (1, 2)  # right, down


def parse(text: Text) -> Forest:
    forest = text.rows(".#")
    if forest[0][0] == "#":
        raise text.error(
            0, "Expected an open square to start from at the top left, but found a tree."
        )
    return forest


def part1(forest: Forest, *, right: int = 3, down: int = 1) -> int:
    width = len(forest[0])
    return [row[move * right % width] for move, row in enumerate(forest[::down])].count("#")


def part2(forest: Forest) -> int:
    return prod(part1(forest, right=right, down=down) for right, down in SLOPES)
