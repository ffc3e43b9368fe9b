"""Scratchcards: a card wins only later cards, so its count is final when its turn comes."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.text import Text

from .meta import CARDS


class Card(NamedTuple):
    number: int
    winning: list[int]
    held: list[int]

    def matches(self) -> int:
        return len(set(self.winning).intersection(self.held))

    def points(self) -> int:
        return (1 << self.matches()) // 2


def parse(text: Text) -> list[Card]:
    CARDS.check(len(text))
    cards = text.each("Card {id:natural}: {winning:naturals} | {held:naturals}", Card)
    for index, (number, winning, held) in enumerate(cards):
        if number != cards[0].number + index:
            raise text.expected(index, f"card {cards[0].number + index}", f"Card {number}")
        if len(set(winning)) < len(winning) or len(set(held)) < len(held):
            raise text.expected(index, "no number twice on one side of the bar")
    return cards


def part1(cards: list[Card]) -> int:
    return sum(card.points() for card in cards)


def part2(cards: list[Card]) -> int:
    return sum(copies[index] for index, copies in enumerate(winnings(cards)))


def winnings(cards: list[Card]) -> Iterator[list[int]]:
    """The copies of every card, after each card's turn."""
    copies = [1] * len(cards)
    for index, card in enumerate(cards):
        for won in prizes(index, card.matches(), len(cards)):
            copies[won] += copies[index]
        yield copies


def prizes(index: int, matches: int, count: int) -> range:
    return range(index + 1, min(count, index + 1 + matches))
