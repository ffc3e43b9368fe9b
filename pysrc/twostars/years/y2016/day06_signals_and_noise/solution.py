"""Signals and Noise: each column votes for one letter."""

from collections import Counter
from collections.abc import Callable, Iterable
from string import ascii_lowercase

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import listed

Pick = Callable[[Iterable[int]], int]


def parse(text: Text) -> list[str]:
    return text.rows(ascii_lowercase)


def part1(rows: list[str]) -> str:
    return message(rows, max)


def part2(rows: list[str]) -> str:
    return message(rows, min)


def message(rows: list[str], pick: Pick) -> str:
    letters = ""
    for number, column in enumerate(zip(*rows), 1):
        counts = Counter(column)
        wanted = pick(counts.values())
        winners = sorted(letter for letter, count in counts.items() if count == wanted)
        if len(winners) > 1:
            raise NoAnswer(f"In column {number:,}, {listed(winners)} are tied.")
        letters += winners[0]
    return letters
