"""Rucksack Reorganization: both parts ask for the one letter that some sets share."""

from collections.abc import Sequence
from string import ascii_letters

from twostars.errors import InputError
from twostars.lib.idioms import batches, the
from twostars.text import Text


def parse(text: Text) -> list[str]:
    sacks = text.each("{items:[a-zA-Z]+}", str)
    text.check(sacks, lambda sack: len(sack) % 2 == 0, "an even number of items")
    text.check(sacks, lambda sack: len(shared(halves(sack))) == 1, "one letter in both halves")
    return sacks


def part1(sacks: list[str]) -> int:
    return sum(priority(item) for sack in sacks for item in shared(halves(sack)))


def part2(sacks: list[str]) -> int:
    return sum(map(priority, badges(sacks)))


def badges(sacks: list[str]) -> list[str]:
    if len(sacks) % 3:
        raise InputError("Expected rucksacks in groups of three. Was the paste cut off?")
    found = []
    for index, group in enumerate(batches(sacks, 3)):
        who = f"Rucksacks {3 * index + 1:,} to {3 * index + 3:,}"
        found.append(the(shared(group), f"{who} share no item.", f"{who} share several items."))
    return found


def halves(sack: str) -> Sequence[str]:
    middle = len(sack) // 2
    return sack[:middle], sack[middle:]


def shared(pieces: Sequence[str]) -> set[str]:
    return set(pieces[0]).intersection(*pieces[1:])


def priority(item: str) -> int:
    return ascii_letters.index(item) + 1
