"""Monster Messages: in real inputs, a message is some words of rule 42, then fewer of rule 31.

Those two rules each match a short list of words, all of one width, so a message can be cut into
pieces and looked up. That shape is checked first, and any other grammar goes to a chart parser.
"""

import re
from itertools import chain
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.text import Text

from .grammar import Matcher, Rules, Symbol
from .shortcut import LOOPS, real_shape, tail_count

RULE = "a rule, such as “0: 1 2 | 2 1”"
SYMBOL = re.compile(r"""[0-9]+|"[^" ]+"|'[^' ]+'|[^ ]""")


class Inbox(NamedTuple):
    rules: Rules
    messages: list[str]


def parse(text: Text) -> Inbox:
    """Numbered rules, of which every one that is used is there, then the messages."""
    above, below = text.split(".*:", RULE)
    records = above.records(r"(\d+) ?: ?(.+)", RULE)
    text.distinct((int(number) for number, _ in records), "The rule")
    rules = {int(number): options_in(text, i, body) for i, (number, body) in enumerate(records)}
    used = [list(chain(*options)) for options in rules.values()]
    letters = {symbol for symbol in chain(*used) if isinstance(symbol, str)}
    below.check(below.lines, lambda m: m.isalpha() or letters >= set(m), "a message of letters")
    for index, number in enumerate(rules):
        if missing := [s for s in used[index] if s not in rules and s not in letters]:
            raise text.error(index, f"Rule {number} uses rule {missing[0]}, which is not there.")
    if 0 not in rules:
        raise InputError("There is no rule 0 to match the messages against.")
    text.match(len(above), ".*", "messages")
    return Inbox(rules, below.lines)


def part1(inbox: Inbox) -> int:
    return sum(verdicts(inbox, looping=False))


def part2(inbox: Inbox) -> int:
    return sum(verdicts(inbox, looping=True))


def verdicts(inbox: Inbox, looping: bool) -> list[bool]:
    if not (words := real_shape(inbox.rules)):
        return Matcher(looped(inbox.rules) if looping else inbox.rules).verdicts(inbox.messages)
    length = 3 * words.width
    return [(looping or len(m) == length) and tail_count(m, words) > 0 for m in inbox.messages]


def looped(rules: Rules) -> Rules:
    if missing := [str(number) for number in (8, 11, 31, 42) if number not in rules]:
        raise NoAnswer(
            "Part 2 rewrites rules 8 and 11 in terms of rules 42 and 31, but the input has no rule "
            f"{' or '.join(missing)}."
        )
    return rules | LOOPS


def options_in(text: Text, index: int, body: str) -> list[tuple[Symbol, ...]]:
    options: list[list[Symbol]] = [[]]
    for word in SYMBOL.findall(body):
        if "0" <= word[0] <= "9":
            options[-1].append(text.number(index, word))
        elif word == "|":
            options.append([])
        elif len(word) > 1 or word.isalpha():
            options[-1] += word[1:-1] or word
        else:
            raise text.expected(index, "a rule's number or a letter in quotes", word)
    if not all(options):
        raise text.expected(index, "something on both sides of “|”")
    return list(map(tuple, options))
