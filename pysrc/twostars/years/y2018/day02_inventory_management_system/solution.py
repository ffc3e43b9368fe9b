"""Inventory Management System: blank out one column, and two IDs that differ only there are equal.

An ID is read as one integer, a byte to a letter, so blanking is a single OR and a set finds the
match. Assumes only that the IDs are equally long.
"""

from collections import Counter

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import quoted

from .meta import LETTERS

Ids = list[str]


def parse(text: Text) -> Ids:
    ids = [box for (box,) in text.records("([a-z]+)", "a box ID of letters only")]
    [(usual, _)] = Counter(map(len, ids)).most_common(1)
    text.check(ids, lambda box: len(box) == usual, f"an ID of {usual:,} letters")
    LETTERS.check(usual)
    return ids


def part1(ids: Ids) -> int:
    counts = [set(Counter(box).values()) for box in tracked(ids)]
    return sum(2 in count for count in counts) * sum(3 in count for count in counts)


def part2(ids: Ids) -> str:
    length = len(ids[0])
    numbers = {int.from_bytes(box.encode()) for box in ids}
    common: set[str] = set()
    for column in tracked(range(length)):
        blank = 0xFF << 8 * column
        blanked = [number | blank for number in numbers]
        if len(set(blanked)) < len(blanked):
            matches = (number for number, count in Counter(blanked).items() if count > 1)
            common.update(n.to_bytes(length).replace(b"\xff", b"").decode() for n in matches)
    return the_only(common)


def the_only(common: set[str]) -> str:
    """The answer, given the common letters of every pair of IDs that differ in one place."""
    if not common:
        raise NoAnswer("No two IDs differ in exactly one place.")
    if len(common) > 1:
        first, second = map(quoted, sorted(common)[:2])
        raise NoAnswer(f"Several pairs differ in one place: one leaves {first}, another {second}.")
    if "" in common:
        raise NoAnswer("IDs of one letter that differ have no letters in common.")
    return min(common)
