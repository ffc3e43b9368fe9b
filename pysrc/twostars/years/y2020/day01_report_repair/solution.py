"""Report Repair: choose all the entries but one, and the last need only be looked up."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from math import prod

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text

from .meta import ENTRIES

Entries = list[int]
Group = tuple[int, ...]


def parse(text: Text) -> Entries:
    return text.integers()


def part1(entries: Entries, *, target: int) -> int:
    return product(pairs(entries, target), 2, target)


def part2(entries: Entries, *, target: int) -> int:
    ENTRIES.check(len(entries))
    return product(triples(entries, target), 3, target)


def pairs(entries: Entries, target: int) -> Iterator[Group]:
    copies = Counter(entries)
    for low in copies:
        high = target - low
        if low <= high and copies[high] > (low == high):
            yield low, high


def triples(entries: Entries, target: int) -> Iterator[Group]:
    """The least of three is at most a third of the target, and the next half of what is left."""
    copies = Counter(entries)
    values = sorted(copies)
    for index, low in enumerate(tracked(values[: bisect_right(values, target // 3)])):
        rest = target - low
        middles = values[index : bisect_right(values, rest // 2)]
        for high in copies.keys() & map(rest.__sub__, middles):
            group = low, rest - high, high
            if all(group.count(entry) <= copies[entry] for entry in group):
                yield group


def product(groups: Iterable[Group], count: int, target: int) -> int:
    """The product that all the groups of `count` entries agree on."""
    found: dict[int, Group] = {}
    for group in groups:
        found[prod(group)] = group
        if len(found) > 1:
            sums = " and ".join(" + ".join(map(str, group)) for group in found.values())
            raise NoAnswer(f"Both {sums} make {target}, and their products differ.")
    if not found:
        raise NoAnswer(f"No {'two' if count == 2 else 'three'} entries add up to {target}.")
    return min(found)
