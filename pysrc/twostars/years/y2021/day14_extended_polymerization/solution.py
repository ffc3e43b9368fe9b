"""Extended Polymerization: each pair becomes two pairs, wherever it stands."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

Pair = tuple[str, str]


class Manual(NamedTuple):
    template: str
    rules: dict[Pair, str]


def parse(text: Text) -> Manual:
    (template,) = text.line(0, "{template:[A-Za-z]+}")
    rules = text[1:].each("{first:letter}{second:letter} -> {element:letter}")
    if not rules:
        raise InputError("Expected rules after the template. Was the paste cut off?")
    text[1:].distinct((a + b for a, b, _ in rules), "A rule for")
    return Manual(template, {(a, b): element for a, b, element in rules})


def part1(manual: Manual, *, steps: int) -> int:
    return spread(elements(last(censuses(manual, steps)), manual.template[-1]))


def part2(manual: Manual, *, steps: int) -> int:
    return part1(manual, steps=steps)


def censuses(manual: Manual, steps: int) -> Iterator[Counter[Pair]]:
    """How often each pair occurs, at first and after each step."""
    pairs = Counter(pairwise(manual.template))
    yield pairs
    for _ in tracked(range(steps)):
        before, pairs = pairs, Counter()
        for (a, b), count in before.items():
            if middle := manual.rules.get((a, b)):
                pairs[a, middle] += count
                pairs[middle, b] += count
            else:
                pairs[a, b] += count
        yield pairs


def elements(pairs: Counter[Pair], final: str) -> Counter[str]:
    """Every element but the final one begins a pair."""
    counts = Counter(final)
    for (element, _), count in pairs.items():
        counts[element] += count
    return counts


def spread(counts: Counter[str]) -> int:
    return max(counts.values(), default=0) - min(counts.values(), default=0)
