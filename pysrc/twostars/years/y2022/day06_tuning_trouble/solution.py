"""Tuning Trouble: a run without repeats starts after the earlier copy of its newest letter."""

from collections.abc import Iterator
from string import ascii_lowercase

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text


def parse(text: Text) -> str:
    return text.characters(ascii_lowercase)


def part1(signal: str, *, length: int) -> int:
    return last(runs(signal, length))[1]


def part2(signal: str, *, length: int) -> int:
    return part1(signal, length=length)


def runs(signal: str, length: int) -> Iterator[tuple[int, int]]:
    """The slice of the longest run without repeats that ends at each letter, up to the marker."""
    start, after = 0, dict.fromkeys(ascii_lowercase, 0)
    for end, letter in enumerate(signal, 1):
        if after[letter] > start:
            start = after[letter]
        after[letter] = end
        yield start, end
        if end - start == length:
            return
    raise no_marker(length)


def no_marker(length: int) -> NoAnswer:
    return NoAnswer(f"The signal has no {length} different letters in a row.")
