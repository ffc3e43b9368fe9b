"""Secure Container: digits that never fall are a choice of six digits, in sorted order."""

from itertools import combinations_with_replacement

from twostars.lib.intervals import Span
from twostars.text import Text


def parse(text: Text) -> Span:
    ends = text.match(0, r"([1-9]\d{5}) ?- ?([1-9]\d{5})\.?", "a range of six-digit numbers")
    text.ends_after(1)
    span = Span(*map(int, ends))
    text.check([span], bool, "a range that ends at or after its start")
    return span


def part1(span: Span) -> int:
    return sum(map(has_repeat, rising(span)))


def part2(span: Span) -> int:
    return sum(map(has_pair, rising(span)))


def rising(span: Span) -> list[str]:
    low, high = map(str, span)
    every = map("".join, combinations_with_replacement("123456789", 6))
    return [digits for digits in every if low <= digits <= high]


def has_repeat(digits: str) -> bool:
    """In rising digits, equal ones stand together."""
    return len(set(digits)) < len(digits)


def has_pair(digits: str) -> bool:
    return 2 in map(digits.count, digits)
