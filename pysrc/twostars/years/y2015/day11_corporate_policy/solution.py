"""Corporate Policy: a prefix that leaves too few letters for the rules is skipped whole."""

import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase

from twostars.errors import NoAnswer
from twostars.text import Text

LENGTH = 8
LETTERS = re.sub("[iol]", "", ascii_lowercase)
STRAIGHTS = [ascii_lowercase[start : start + 3] for start in range(24)]
STRAIGHT = re.compile("|".join(STRAIGHTS))
PAIR = re.compile(r"(.)\1")
Pairs = Callable[[str], int]


def parse(text: Text) -> str:
    [password] = text.match(0, f"([a-z]{{{LENGTH}}})", "a password of eight small letters")
    text.ends_after(1)
    return password


def part1(password: str) -> str:
    return following(password, pairs)


def part2(password: str) -> str:
    return part1(part1(password))


def pairs(prefix: str) -> int:
    return len(set(PAIR.findall(prefix)))


def following(old: str, count: Pairs) -> str:
    for prefix in hopeful(old, count):
        if len(prefix) == LENGTH:
            return prefix
    raise NoAnswer(f"No password after “{old}” meets the rules.")


def hopeful(old: str, count: Pairs, prefix: str = "") -> Iterator[str]:
    """In order, the prefixes that may yet lead to a valid password after the old one."""
    for longer in (prefix + letter for letter in LETTERS):
        room = LENGTH - len(longer)
        if longer + "z" * room > old and lacking(longer, count) <= room:
            yield longer
            if room:
                yield from hopeful(old, count, longer)


def lacking(prefix: str, count: Pairs) -> int:
    """At least so many letters must follow. None can serve both a pair and the straight."""
    climb = 0 if STRAIGHT.search(prefix) else 1 if prefix[-2:] in ascii_lowercase else 2
    return climb + max(0, 2 - count(prefix))
