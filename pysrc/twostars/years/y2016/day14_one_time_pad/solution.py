"""One-Time Pad: fives are rare, so find those, and look back from each for the triples it confirms.

A late five can confirm an early index, so a key's rank is known only 1,000 hashes after it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.lib.md5 import AT_ONCE, hexed, stretched
from twostars.progress import report
from twostars.text import Text, lone_word

from .meta import INDICES

REACH = 1_000
USUAL = 350  # indices for each key
TRIPLE, FIVE = re.compile(r"(.)\1\1"), re.compile("|".join(d * 5 for d in "0123456789abcdef"))


class Key(NamedTuple):
    at: int
    hash: str
    confirmed_at: int
    by: str


def parse(text: Text) -> str:
    return lone_word.key(text)


def part1(salt: str, *, keys: int, stretch: int) -> int:
    return last(pad(salt, keys, stretch)).at


def part2(salt: str, *, keys: int, stretch: int) -> int:
    return part1(salt, keys=keys, stretch=stretch)


def pad(salt: str, wanted: int, stretch: int) -> Iterator[Key]:
    """The first keys, in order."""
    given, confirmed = 0, dict[int, Key]()
    for hashes, new in batches(salt, stretch):
        if FIVE.search(" ".join(hashes[new.start :])):
            for key in confirmations(hashes, new):
                confirmed.setdefault(key.at, key)
        for index in sorted(index for index in confirmed if index + REACH < new.stop):
            yield confirmed.pop(index)
            if (given := given + 1) == wanted:
                return
        report(new.stop * 10**9 // (new.stop + REACH + USUAL * (wanted - given)), 10**9)


def batches(salt: str, stretch: int) -> Iterator[tuple[list[str], range]]:
    """All the hashes so far, and the indices of the new ones."""
    hashes: list[str] = []
    size = AT_ONCE * max(1, min(64, 64_000 // (stretch + 1)))
    while len(hashes) < INDICES.most:
        new = range(len(hashes), len(hashes) + size)
        hashes += stretched([hexed(f"{salt}{index}".encode()) for index in new], stretch)
        yield hashes, new
    raise INDICES.error()


def confirmations(hashes: list[str], new: range) -> Iterator[Key]:
    for late in new:
        for five in FIVE.findall(hashes[late]):
            three = five[:3]
            for early in range(max(0, late - REACH), late):
                if three in hashes[early] and TRIPLE.findall(hashes[early])[0] == five[0]:
                    yield Key(early, hashes[early], late, hashes[late])
