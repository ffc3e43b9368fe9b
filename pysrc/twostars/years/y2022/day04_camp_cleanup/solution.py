"""Camp Cleanup: one range holds another if their overlap is all of that other."""

from twostars.lib.intervals import Span
from twostars.text import Text

Pair = tuple[Span, Span]


def parse(text: Text) -> list[Pair]:
    ends = text.each("{low:natural}-{high:natural},{low:natural}-{high:natural}")
    pairs = [(Span(a, b), Span(c, d)) for a, b, c, d in ends]
    text.check(pairs, all, "ranges that end at or after their starts")
    return pairs


def part1(pairs: list[Pair]) -> int:
    return sum(first & second in (first, second) for first, second in pairs)


def part2(pairs: list[Pair]) -> int:
    return sum(bool(first & second) for first, second in pairs)
