"""Custom Customs: "anyone" is the union of a group's answers, and "everyone" their intersection."""

import re
from string import ascii_lowercase

from twostars.text import Text

Group = list[str]


def parse(text: Text) -> list[Group]:
    if not re.fullmatch("[a-z]+", "".join(text.lines)):  # only then go line by line, to name it
        text.characters(ascii_lowercase)
    return [block.lines for block in text.blocks()]


def part1(groups: list[Group]) -> int:
    return sum(len(anyone(group)) for group in groups)


def part2(groups: list[Group]) -> int:
    return sum(len(everyone(group)) for group in groups)


def anyone(group: Group) -> set[str]:
    return set("".join(group))


def everyone(group: Group) -> set[str]:
    return set(group[0]).intersection(*group[1:])
