"""Camel Cards: counts of equal cards, largest first, sort just as the types of hand do."""

from collections.abc import Callable
from typing import NamedTuple

from twostars.text import Text

PLAIN_ORDER = str.maketrans("TJQKA", "abcde")
JOKER_ORDER = str.maketrans("TJQKA", "a1cde")
Strength = tuple[list[int], str]


class Hand(NamedTuple):
    cards: str
    bid: int


def parse(text: Text) -> list[Hand]:
    return text.each("{five_cards:[2-9TJQKA]{5}} {bid:natural}", Hand)


def part1(hands: list[Hand]) -> int:
    return winnings(hands, plain)


def part2(hands: list[Hand]) -> int:
    return winnings(hands, with_jokers)


def winnings(hands: list[Hand], strength: Callable[[str], Strength]) -> int:
    ranked = sorted(hands, key=lambda hand: strength(hand.cards))
    return sum(rank * hand.bid for rank, hand in enumerate(ranked, 1))


def plain(cards: str) -> Strength:
    return counts(cards), cards.translate(PLAIN_ORDER)


def with_jokers(cards: str) -> Strength:
    """Jokers do best by joining the largest group."""
    groups = counts(cards.replace("J", "")) or [0]
    groups[0] += cards.count("J")
    return groups, cards.translate(JOKER_ORDER)


def counts(cards: str) -> list[int]:
    return sorted(map(cards.count, set(cards)), reverse=True)
