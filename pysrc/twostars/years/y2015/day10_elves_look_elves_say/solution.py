"""Elves Look, Elves Say: the digits split into a few kinds of piece, which evolve apart."""

from collections import Counter
from collections.abc import Iterator, Mapping

from twostars.lib.idioms import last
from twostars.progress import counted
from twostars.text import Text, lone_number

from .elements import Chemistry
from .meta import DIGITS


def parse(text: Text) -> str:
    digits = lone_number.digits(text, "one run of digits")
    DIGITS.check(len(digits))
    return digits


def part1(digits: str, *, rounds: int) -> int:
    return length(last(censuses(digits, rounds)))


def part2(digits: str, *, rounds: int) -> int:
    return part1(digits, rounds=rounds)


def censuses(digits: str, rounds: int) -> Iterator[Mapping[str, int]]:
    """How often each element occurs, at first and after each round."""
    chemistry = Chemistry()
    census: Mapping[str, int] = Counter(chemistry.split(digits))
    yield census
    for _ in counted(range(rounds), rounds):
        after: dict[str, int] = {}
        for element, count in census.items():
            for product in chemistry.decay(element):
                after[product] = after.get(product, 0) + count
        yield (census := after)


def length(census: Mapping[str, int]) -> int:
    return sum(len(element) * count for element, count in census.items())
