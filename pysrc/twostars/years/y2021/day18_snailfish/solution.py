"""Snailfish: pairs nest at most four deep, so a number fits a row of 16 slots."""

import re
from collections.abc import Iterator
from itertools import chain

from twostars.errors import NoAnswer
from twostars.kernel import I32, Memory
from twostars.progress import tracked
from twostars.text import Text

from .meta import NUMBERS
from .slots import EMPTY, SLOTS, add_all, best_partner

Number = list[int]  # a leaf stands in the first of the slots that it spans


def parse(text: Text) -> list[Number]:
    written = [line.replace(" ", "") for line in text.lines]
    text.check(written, is_reduced, "a pair of digits or pairs, nested at most four deep")
    return list(map(slots_of, written))


def part1(numbers: list[Number]) -> int:
    with Memory() as memory:
        return add_all(memory.array(I32, list(chain(*numbers))), memory.zeros(I32, 2 * SLOTS))


def part2(numbers: list[Number]) -> int:
    return max(best_sums(numbers))[0]


def best_sums(numbers: list[Number]) -> Iterator[tuple[int, int, int]]:
    """For each number on the left: the greatest magnitude, its index and its partner's."""
    check_count(numbers)
    with Memory() as memory:
        slots, total = memory.array(I32, list(chain(*numbers))), memory.zeros(I32, 2 * SLOTS)
        for left in tracked(range(len(numbers))):
            magnitude, right = best_partner(slots, total, left)
            yield magnitude, left, right


def check_count(numbers: list[Number]) -> None:
    NUMBERS.check(len(numbers))
    if len(numbers) < 2:
        raise NoAnswer("There is only one number, so there are no two to add.")


def is_reduced(written: str) -> bool:
    rest = written
    for _ in range(4):
        rest = re.sub(r"\[[0-9],[0-9]\]", "0", rest)
    return rest == "0" != written


def slots_of(written: str) -> Number:
    slots, span = [], SLOTS
    for character in written:
        if character == "[":
            span //= 2
        elif character == "]":
            span *= 2
        elif character != ",":
            slots += [int(character)] + [EMPTY] * (span - 1)
    return slots
