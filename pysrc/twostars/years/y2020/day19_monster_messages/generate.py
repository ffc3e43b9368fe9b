"""Shares all the words of one width between rules 42 and 31, and spells messages from them."""

from itertools import count, product
from random import Random

from twostars.making import lines

from .grammar import Rules, Symbol
from .shortcut import PLAIN, real_shape
from .solution import Inbox

MOST_PIECES = 12


def generate(rng: Random, size: int, rare: bool) -> str:
    width = 2 if size <= 4 else 3 if size <= 30 else 5 if size <= 100 else 8
    words = rng.sample(["".join(letters) for letters in product("ab", repeat=width)], 2**width)
    heads, tails = words[::2], words[1::2]
    if rare:
        tails.append(rng.choice([heads[0], "c" * width, heads[0] + "a"]))
    rules = _grammar(rng, heads, tails)
    if rare and rng.random() < 0.5:
        rules[31].append((31, 42))
    stated = [f"{number}: {_body(options)}" for number, options in rules.items()]
    messages = [_message(rng, heads, tails) for _ in range(size)]
    return lines([*rng.sample(stated, len(stated)), "", *messages])


def _grammar(rng: Random, heads: list[str], tails: list[str]) -> Rules:
    """A rule for each set of words, which splits them by their first or their last letter."""
    rules, known = dict(PLAIN), dict[frozenset[str], int]()
    free = (number for number in count() if number not in (*PLAIN, 31, 42))

    def rule(words: list[str]) -> int:
        if (key := frozenset(words)) not in known:
            known[key] = next(free)
            rules[known[key]] = options(words)
        return known[key]

    def options(words: list[str]) -> list[tuple[Symbol, ...]]:
        if len(words) == len(words[0]) == 1:
            return [(words[0],)]
        step = rng.choice([1, -1])
        found: list[tuple[Symbol, ...]] = [(rule([word]),) for word in words if len(word) == 1]
        for letter in "abc":
            rests = [w[::step][1:][::step] for w in words if w[::step][0] == letter and w[1:]]
            if rests:
                found.append((rule([letter]), rule(rests))[::step])
        return rng.sample(found, len(found))

    rules[42], rules[31] = options(heads), options(tails)
    return rules


def _body(options: list[tuple[Symbol, ...]]) -> str:
    return " | ".join(
        " ".join(f'"{s}"' if isinstance(s, str) else str(s) for s in option) for option in options
    )


def _message(rng: Random, heads: list[str], tails: list[str]) -> str:
    """A match, or a near miss: too many tails, none at all, or one piece of the wrong rule."""
    closing = rng.choice([1, 1, 1, 1, 1, 2, 2, 3, 4])
    opening = closing + rng.choice([1, 1, 1, 1, 2, 3, 4, 0, -1])
    kinds = [heads] * max(opening, 3 - closing) + [tails] * closing
    if rng.random() < 0.2:
        place = rng.randrange(len(kinds))
        kinds[place] = tails if kinds[place] is heads else heads
    return "".join(map(rng.choice, kinds))


def rarity(inbox: Inbox) -> str | None:
    if not (words := real_shape(inbox.rules)):
        return "rules that are not built from words of one width in rules 42 and 31"
    if words.heads & words.tails:
        return "a word that matches both rule 42 and rule 31"
    if set("".join([*words.heads, *words.tails, *inbox.messages])) - {"a", "b"}:
        return "letters other than a and b"
    if len(words.heads | words.tails) < 2**words.width:
        return "a word that matches neither rule 42 nor rule 31"
    for options in inbox.rules.values():
        lettered = any(isinstance(symbol, str) for option in options for symbol in option)
        if max(len(options), *map(len, options)) > (1 if lettered else 2):
            return "a rule with more options or symbols than real ones have"
    lengths = range(3 * words.width, MOST_PIECES * words.width + 1, words.width)
    if any(len(message) not in lengths for message in inbox.messages):
        return f"a message that is not 3 to {MOST_PIECES} whole words long"
    return None
