"""Binary Diagnostic: each column's majority, among all the numbers or among those left."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

from .meta import BITS


def parse(text: Text) -> list[str]:
    numbers = text.rows("01")
    BITS.check(len(numbers[0]))
    return numbers


def part1(numbers: list[str]) -> int:
    bits = gamma(numbers)
    return int(bits, 2) * int(flipped(bits), 2)


def part2(numbers: list[str]) -> int:
    return rating(numbers, common=True) * rating(numbers, common=False)


def gamma(numbers: list[str]) -> str:
    leads = [column.count("1") - column.count("0") for column in zip(*numbers)]
    if 0 in leads:
        raise NoAnswer(f"Column {leads.index(0) + 1} has as many ones as zeros.")
    return "".join("1" if lead > 0 else "0" for lead in leads)


def flipped(bits: str) -> str:
    return bits.translate(str.maketrans("01", "10"))


def rating(numbers: list[str], common: bool) -> int:
    return int(last(sieve(numbers, common))[0], 2)


def sieve(numbers: list[str], common: bool) -> Iterator[list[str]]:
    """The numbers left after each column. One in which all agree removes none."""
    for column in range(len(numbers[0])):
        zeros = [number for number in numbers if number[column] == "0"]
        ones = [number for number in numbers if number[column] == "1"]
        fewer, more = (zeros, ones) if len(zeros) <= len(ones) else (ones, zeros)
        numbers = fewer if fewer and not common else more
        yield numbers
        if len(numbers) == 1:
            return
