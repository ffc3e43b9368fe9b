"""Not Quite Lisp: the floor is a running sum of ups and downs."""

from itertools import accumulate

from twostars.errors import NoAnswer
from twostars.text import Text

STEPS = {"(": 1, ")": -1}


def parse(text: Text) -> str:
    return text.characters("()")


def part1(brackets: str) -> int:
    return brackets.count("(") - brackets.count(")")


def part2(brackets: str) -> int:
    visited = floors(brackets)
    if -1 not in visited:
        raise NoAnswer("Santa never enters the basement.")
    return visited.index(-1)


def floors(brackets: str) -> list[int]:
    """The floor at the start, and after each bracket."""
    return list(accumulate(map(STEPS.__getitem__, brackets), initial=0))
