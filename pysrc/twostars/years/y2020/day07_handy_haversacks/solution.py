"""Handy Haversacks: the rules are a graph, searched outwards in part 1 and totalled in part 2.

A cycle, or a colour with no rule, matters only if it is inside the gold bag.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.search import Step, bottom_up, breadth_first
from twostars.text import Text
from twostars.words import quoted

from .meta import DIGITS, RULES

Contents = dict[str, int]
Rules = dict[str, Contents]
GOLD = "shiny gold"
COLOUR = r"[a-z-]+(?: [a-z-]+){0,3}?"
SOME = rf"\d+ {COLOUR} bags?"
RULE = rf"({COLOUR}) bags? contains? (?:no other bags?|({SOME}(?: ?, ?{SOME})*)) ?\.?"
ITEM = re.compile(r"(\d+) ([^,]+) bag")


def parse(text: Text) -> Rules:
    RULES.check(len(text))
    records = text.records(RULE, "a rule like “pale teal bags contain 2 dull red bags.”")
    text.distinct((colour for colour, _ in records), "A rule for")
    rules: Rules = {}
    for colour, listed in records:
        contents = rules[colour] = {}
        for digits, inner in ITEM.findall(listed):
            if count := int(digits):
                contents[inner] = contents.get(inner, 0) + count
    return rules


def part1(rules: Rules) -> int:
    return len(list(outwards(rules)))


def part2(rules: Rules) -> int:
    return bags_inside(rules)[GOLD]


def outwards(rules: Rules) -> Iterator[Step[str]]:
    """The colours that can hold gold, nearest first."""
    holders = defaultdict(list)
    for outer, contents in rules.items():
        for inner in contents:
            holders[inner].append(outer)
    return breadth_first(holders[GOLD], lambda colour: holders[colour])


def bags_inside(rules: Rules) -> dict[str, int]:
    """How many bags are inside gold and each colour in it, innermost colours first."""

    def contents(colour: str) -> Contents:
        if colour not in rules:
            raise NoAnswer(
                f"No rule says what {quoted(colour)} bags contain. Was the paste cut off?"
            )
        return rules[colour]

    def endless(colour: str) -> str:
        return f"Each {quoted(colour)} bag has another inside it, so there is no end."

    inside: dict[str, int] = {}
    too_many = 10**DIGITS.most
    for colour in bottom_up([GOLD], contents, endless):
        inside[colour] = sum(count * (1 + inside[inner]) for inner, count in rules[colour].items())
        if inside[colour] >= too_many:
            raise DIGITS.error()
    return inside
