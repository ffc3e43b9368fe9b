"""Doesn't He Have Intern-Elves For This? Each rule is a pattern, and each string stands alone."""

import re
from collections.abc import Iterable
from itertools import filterfalse
from typing import NamedTuple

from twostars.text import Text


class Rule(NamedTuple):
    name: str
    pattern: str
    wanted: bool = True


DOUBLE = Rule("a double letter", r"(.)\1")
VOWELS = Rule("three vowels", r"([aeiou]).*?([aeiou]).*?([aeiou])")
BANNED = Rule("a banned pair", r"(ab|cd|pq|xy)", wanted=False)
SANDWICH = Rule("a letter round another", r"(.).(\1)")
TWICE = Rule("a repeated pair", r"(..).*?(\1)")
RULES = {1: (DOUBLE, VOWELS, BANNED), 2: (SANDWICH, TWICE)}


def parse(text: Text) -> list[str]:
    text.characters("abcdefghijklmnopqrstuvwxyz")
    return list(text.lines)


def part1(strings: list[str]) -> int:
    return len(nice(strings, *RULES[1]))


def part2(strings: list[str]) -> int:
    return len(nice(strings, *RULES[2]))


def nice(strings: Iterable[str], *rules: Rule) -> list[str]:
    for rule in rules:
        search = re.compile(rule.pattern).search
        strings = filter(search, strings) if rule.wanted else filterfalse(search, strings)
    return list(strings)
