"""Lobby: a digit outweighs all those after it, so each is chosen as high as it can be."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import quoted


def parse(text: Text) -> list[str]:
    text.characters("123456789")
    return text.lines


def part1(banks: list[str], *, batteries: int) -> int:
    return sum(joltage(bank, batteries) for bank in tracked(banks))


part2 = part1


def joltage(bank: str, batteries: int) -> int:
    return int("".join(bank[place] for place in chosen(bank, batteries)))


def chosen(bank: str, batteries: int) -> Iterator[int]:
    """The places of the batteries to turn on, from left to right."""
    if len(bank) < batteries:
        raise NoAnswer(f"The bank {quoted(bank)} is too short to turn on {batteries} batteries.")
    start = 0
    for to_follow in reversed(range(batteries)):
        choices = bank[start : len(bank) - to_follow]
        best = next(digit for digit in "987654321" if digit in choices)
        place = bank.index(best, start)
        yield place
        start = place + 1
