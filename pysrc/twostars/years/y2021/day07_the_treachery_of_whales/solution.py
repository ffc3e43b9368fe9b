"""The Treachery of Whales: the median is best for distances, and the mean for their squares."""

from collections.abc import Callable
from statistics import median_low

from twostars.text import Text

Price = Callable[[int], int]  # of a move, given its length and direction


def parse(text: Text) -> list[int]:
    return text.integers(minimum=0, wrapped=True)


def part1(crabs: list[int]) -> int:
    return fuel(crabs, median_low(crabs), abs)


def part2(crabs: list[int]) -> int:
    mean = sum(crabs) // len(crabs)
    return min(fuel(crabs, position, rising) for position in (mean, mean + 1))


def fuel(crabs: list[int], position: int, price: Price) -> int:
    return sum(price(position - crab) for crab in crabs)


def rising(move: int) -> int:
    return abs(move) * (abs(move) + 1) // 2
