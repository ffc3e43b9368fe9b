"""Grove Positioning System: numbers repeat, so each is known by its place in the file."""

from twostars.errors import InputError
from twostars.lib.idioms import last
from twostars.progress import chunks
from twostars.text import Text

from .blocks import mixing
from .meta import NUMBERS

OFFSETS = 1_000, 2_000, 3_000


def parse(text: Text) -> list[int]:
    numbers = text.integers()
    NUMBERS.check(len(numbers))
    if (zeros := numbers.count(0)) != 1:
        raise InputError(f"Expected one 0 to count from, but found {zeros or 'none'}.")
    return numbers


def part1(numbers: list[int], *, key: int, rounds: int) -> int:
    values = [number * key for number in numbers]
    order = last(mixing(values, chunks(rounds * len(values)), watched=False))
    return sum(coordinates(values, order))


def part2(numbers: list[int], *, key: int, rounds: int) -> int:
    return part1(numbers, key=key, rounds=rounds)


def coordinates(values: list[int], order: list[int]) -> list[int]:
    zero = order.index(values.index(0))
    return [values[order[(zero + offset) % len(order)]] for offset in OFFSETS]
