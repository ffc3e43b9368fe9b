"""Firewall Rules: the allowed addresses are the gaps between the merged ranges."""

from twostars.errors import NoAnswer
from twostars.lib.intervals import Span
from twostars.text import Text


def parse(text: Text) -> list[Span]:
    blocked = text.each("{low:natural}-{high:natural}", Span)
    text.check(blocked, bool, "a range that ends at or after its start")
    return blocked


def part1(blocked: list[Span], *, highest: int) -> int:
    if not (gaps := allowed(blocked, highest)):
        raise NoAnswer("Every address is blocked.")
    return gaps[0].low


def part2(blocked: list[Span], *, highest: int) -> int:
    return sum(gap.size for gap in allowed(blocked, highest))


def allowed(blocked: list[Span], highest: int) -> list[Span]:
    return Span(0, highest).without(blocked)
