"""Monster Messages: in real inputs, a message is some words of rule 42, then fewer of rule 31.

Those two rules each match a short list of words, all of one width, so a message can be cut into
pieces and looked up. That shape is checked first, and any other grammar goes to a chart parser.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.text import Text

from .grammar import Matcher, Rules, Symbol

PLAIN: Rules = {0: [(8, 11)], 8: [(42,)], 11: [(42, 31)]}
LOOPS: Rules = {8: [(42,), (42, 8)], 11: [(42, 31), (42, 11, 31)]}
MOST_WORDS, WIDEST = 4_096, 64  # past these, listing a rule's words is no shortcut
_SYMBOL = re.compile(r"""[0-9]+|"[^" ]+"|'[^' ]+'|[^ ]""")


class Inbox(NamedTuple):
    rules: Rules
    messages: list[str]


class Words(NamedTuple):
    heads: set[str]  # of rule 42
    tails: set[str]  # of rule 31
    width: int


def parse(text: Text) -> Inbox:
    """Numbered rules, of which every one that is used is there, then the messages."""
    count = next((i for i, line in enumerate(text.lines) if ":" not in line), len(text))
    records = text[: count or 1].records(r"(\d+) ?: ?(.+)", "a rule, such as “0: 1 2 | 2 1”")
    numbers = [int(number) for number, _ in records]
    text.distinct(numbers, "The rule")
    rules = {numbers[i]: _options(text, i, body) for i, (_, body) in enumerate(records)}
    letters = {symbol for n in rules for symbol in _symbols(rules, n) if isinstance(symbol, str)}
    for index, message in enumerate(text.lines[count:], count):
        if not (message.isalpha() or letters.issuperset(message)):
            raise text.expected(index, "a message of letters")
    for index, number in enumerate(rules):
        for symbol in _symbols(rules, number):
            if isinstance(symbol, int) and symbol not in rules:
                raise text.error(index, f"Rule {number} uses rule {symbol}, which is not there.")
    if 0 not in rules:
        raise InputError("There is no rule 0 to match the messages against.")
    text.match(count, ".*", "messages")
    return Inbox(rules, text.lines[count:])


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


def tail_count(message: str, words: Words) -> int:
    """How many words of rule 31 end a message that has more of rule 42 before them; 0 if none."""
    heads, tails, width = words
    split = 0
    while split + width < len(message) and message[split : split + width] in heads:
        split += width
    if 2 * split <= len(message):
        return 0
    rest = [message[start : start + width] for start in range(split, len(message), width)]
    return len(rest) if tails.issuperset(rest) else 0


def real_shape(rules: Rules) -> Words | None:
    """The words of rules 42 and 31, if the grammar is built from them as real ones are."""
    if any(rules.get(number) != options for number, options in PLAIN.items()):
        return None
    words = _listed(rules)
    if 42 in words and 31 in words and len(widths := set(map(len, words[42] | words[31]))) == 1:
        return Words(words[42], words[31], widths.pop())
    return None


def _listed(rules: Rules) -> dict[Symbol, set[str]]:
    """The words of each rule that has only a few, from the letters up. Loops are never reached."""
    needs = {number: set(_symbols(rules, number)) for number in rules if number not in PLAIN}
    users: dict[Symbol, list[int]] = {}
    for number, symbols in needs.items():
        for symbol in symbols:
            users.setdefault(symbol, []).append(number)
    words: dict[Symbol, set[str]] = {s: {s} for s in users if isinstance(s, str)}
    ready, room = list(words), 50 * MOST_WORDS
    for symbol in ready:
        for number in users.get(symbol, ()):
            needs[number].remove(symbol)
            if not needs[number] and room > 0 and (found := _spelled(rules[number], words)):
                words[number], room = found, room - len(found)
                ready.append(number)
    return words


def _spelled(options: list[tuple[Symbol, ...]], words: dict[Symbol, set[str]]) -> set[str] | None:
    found: set[str] = set()
    for first, *rest in options:
        spelled = words[first]
        for symbol in rest:
            if len(spelled) * len(words[symbol]) > MOST_WORDS:
                return None
            spelled = {start + end for start in spelled for end in words[symbol]}
            if max(map(len, spelled)) > WIDEST:
                return None
        found |= spelled
        if len(found) > MOST_WORDS:
            return None
    return found


def _symbols(rules: Rules, number: int) -> Iterator[Symbol]:
    return (symbol for option in rules[number] for symbol in option)


def _options(text: Text, index: int, body: str) -> list[tuple[Symbol, ...]]:
    options: list[list[Symbol]] = [[]]
    for word in _SYMBOL.findall(body):
        if "0" <= word[0] <= "9":
            options[-1].append(int(word))
        elif word == "|":
            options.append([])
        elif len(word) > 1 or word.isalpha():
            options[-1] += word[1:-1] or word
        else:
            raise text.expected(index, "a rule's number or a letter in quotes", word)
    if not all(options):
        raise text.expected(index, "something on both sides of “|”")
    return list(map(tuple, options))
