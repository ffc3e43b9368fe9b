"""Handy Haversacks: the rules are a graph, searched outwards in part 1 and totalled in part 2.

Each colour is dealt with once, however many ways lead to it, and nothing recurses. A cycle, or a
colour with no rule, matters only if it is inside the gold bag.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import quoted

Contents = dict[str, int]
Rules = dict[str, Contents]
GOLD = "shiny gold"
MOST_RULES, MOST_DIGITS = 20_000, 10_000

COLOUR = r"[a-z-]+(?: [a-z-]+){0,3}?"
SOME = rf"\d+ {COLOUR} bags?"
RULE = rf"({COLOUR}) bags? contains? (?:no other bags?|({SOME}(?: ?, ?{SOME})*)) ?\.?"


def parse(text: Text) -> Rules:
    text.at_most(MOST_RULES, "rules")
    records = text.records(RULE, "a rule like “pale teal bags contain 2 dull red bags.”")
    text.distinct((colour for colour, _ in records), "A rule for")
    items = re.compile(r"(\d+) ([^,]+) bag").findall
    rules: Rules = {}
    for colour, listed in records:
        contents = rules[colour] = {}
        for digits, inner in items(listed):
            if count := int(digits):
                contents[inner] = contents.get(inner, 0) + count
    return rules


def part1(rules: Rules) -> int:
    return sum(len(found) for _, found in outwards(holders(rules)))


def part2(rules: Rules) -> int:
    return bags_inside(rules)[GOLD]


def holders(rules: Rules) -> defaultdict[str, list[str]]:
    """For each colour, those that hold it directly."""
    held_by = defaultdict(list)
    for outer, contents in rules.items():
        for inner in contents:
            held_by[inner].append(outer)
    return held_by


def outwards(held_by: defaultdict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    """Breadth first from gold: each colour, with those of its holders that are new."""
    queue, seen = [GOLD], set[str]()
    for colour in queue:
        found = [outer for outer in held_by[colour] if outer not in seen]
        seen.update(found)
        queue += found
        yield colour, found


def bags_inside(rules: Rules) -> dict[str, int]:
    """How many bags are inside gold and each colour in it, innermost colours first."""
    inside: dict[str, int] = {}
    too_many = 10**MOST_DIGITS
    for colour in tracked(innermost_first(rules)):
        inside[colour] = sum(count * (1 + inside[inner]) for inner, count in rules[colour].items())
        if inside[colour] >= too_many:
            raise TooLarge(f"The count of bags has more than {MOST_DIGITS:,} digits.")
    return inside


def innermost_first(rules: Rules) -> list[str]:
    """Gold and the colours in it, each after all that it holds."""
    done: dict[str, None] = {}
    opened = {GOLD: iter(contents_of(rules, GOLD))}  # a stack, with what each has still to show
    while opened:
        inner = next(opened[next(reversed(opened))], None)
        if inner is None:
            done[opened.popitem()[0]] = None
        elif inner in opened:
            raise NoAnswer(f"Each {quoted(inner)} bag has another inside it, so there is no end.")
        elif inner not in done:
            opened[inner] = iter(contents_of(rules, inner))
    return list(done)


def contents_of(rules: Rules, colour: str) -> Contents:
    if colour not in rules:
        raise NoAnswer(f"No rule says what {quoted(colour)} bags contain. Was the paste cut off?")
    return rules[colour]
