"""Custom Customs: "anyone" is the union of a group's answers, and "everyone" their intersection.

A letter that one person gives twice is still one answer.
"""

import re

from twostars.text import Text

Group = list[str]


def parse(text: Text) -> list[Group]:
    if not re.fullmatch(r"[a-z]+", "".join(text.lines)):  # only then go line by line, to name it
        text.records(r"[a-z]+", "one person's answers, in the small letters a to z")
    return [block.lines for block in text.blocks()]


def part1(groups: list[Group]) -> int:
    return sum(len(anyone(group)) for group in groups)


def part2(groups: list[Group]) -> int:
    return sum(len(everyone(group)) for group in groups)


def anyone(group: Group) -> set[str]:
    return set("".join(group))


def everyone(group: Group) -> set[str]:
    return set(group[0]).intersection(*group[1:])
