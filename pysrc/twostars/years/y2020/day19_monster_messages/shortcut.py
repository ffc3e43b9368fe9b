"""Lists the words of rules 42 and 31, where a grammar is built from them as real ones are."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from twostars.errors import NoAnswer, Unsuited
from twostars.lib.search import bottom_up

from .grammar import Rules, Symbol

PLAIN: Rules = {0: [(8, 11)], 8: [(42,)], 11: [(42, 31)]}
LOOPS: Rules = {8: [(42,), (42, 8)], 11: [(42, 31), (42, 11, 31)]}
MOST_WORDS, WIDEST = 4_096, 64  # past these, listing a rule's words is no shortcut
Lists = dict[Symbol, set[str]]


class Words(NamedTuple):
    heads: set[str]  # of rule 42
    tails: set[str]  # of rule 31
    width: int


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
    if all(rules.get(number) == options for number, options in PLAIN.items()):
        with suppress(NoAnswer):
            words = _listed(rules | LOOPS)
            width, *others = set(map(len, words[42] | words[31]))
            return None if others else Words(words[42], words[31], width)
    return None


def _listed(rules: Rules) -> Lists:
    def needs(symbol: Symbol) -> Iterable[Symbol]:
        return chain(*rules[symbol]) if isinstance(symbol, int) else ()

    words: Lists = {}
    total = 0
    starts: list[Symbol] = [42, 31]
    for symbol in bottom_up(starts, needs, lambda rule: f"Rule {rule} has endless words."):
        words[symbol] = _spelled(rules[symbol], words) if isinstance(symbol, int) else {symbol}
        total += len(words[symbol])
        if total > 50 * MOST_WORDS:
            raise Unsuited("The rules have too many words to list.")
    return words


def _spelled(options: list[tuple[Symbol, ...]], words: Lists) -> set[str]:
    found: set[str] = set()
    for option in options:
        starts = {""}
        for symbol in option:
            count = max(len(found), len(starts) * len(words[symbol]))
            width = max(map(len, starts)) + max(map(len, words[symbol]))
            if count > MOST_WORDS or width > WIDEST:
                raise Unsuited("A rule has too many words to list, or too long ones.")
            starts = {start + end for start in starts for end in words[symbol]}
        found |= starts
    return found
