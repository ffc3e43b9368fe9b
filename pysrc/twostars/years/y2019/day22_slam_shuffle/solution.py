"""Slam Shuffle: each technique moves the card at x to a × x + b, and so does any run of them."""

from collections.abc import Iterator
from functools import reduce
from math import gcd
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import brief

FORMS = "deal into new stack", "cut {cards}", "deal with increment {increment:natural}"
STACK, CUT, DEAL = range(3)


class Technique(NamedTuple):
    kind: int
    number: int = 0


class Shuffle(NamedTuple):
    scale: int
    shift: int
    cards: int

    def moved(self, position: int) -> int:
        return (self.scale * position + self.shift) % self.cards

    def then(self, other: "Shuffle") -> "Shuffle":
        return Shuffle(self.scale * other.scale % self.cards, other.moved(self.shift), self.cards)

    def undone(self) -> "Shuffle":
        scale = pow(self.scale, -1, self.cards)
        return Shuffle(scale, -scale * self.shift % self.cards, self.cards)

    def doublings(self, times: int) -> Iterator[tuple[int, "Shuffle"]]:
        """The powers of two that add up to `times`, each with the shuffle done so often."""
        power = self
        for bit in range(times.bit_length()):
            if times >> bit & 1:
                yield 1 << bit, power
            power = power.then(power)


def parse(text: Text) -> list[Technique]:
    lines = (text.either(index, *FORMS) for index in range(len(text)))
    techniques = [Technique(kind, *numbers) for kind, numbers in lines]
    text.check(techniques, lambda each: each != (DEAL, 0), "an increment of at least 1")
    return techniques


def part1(techniques: list[Technique], *, cards: int, card: int) -> int:
    return whole(techniques, cards).moved(within(card, cards))


def part2(techniques: list[Technique], *, cards: int, position: int, shuffles: int) -> int:
    position = within(position, cards)
    for _, back in whole(techniques, cards).undone().doublings(shuffles):
        position = back.moved(position)
    return position


def within(place: int, cards: int) -> int:
    if place >= cards:
        raise NoAnswer(f"A deck of {cards:,} has no card or position {place:,}.")
    return place


def whole(techniques: list[Technique], cards: int) -> Shuffle:
    return reduce(Shuffle.then, (linear(technique, cards) for technique in techniques))


def linear(technique: Technique, cards: int) -> Shuffle:
    kind, number = technique
    if kind == STACK:
        return Shuffle(-1, -1, cards)
    if kind == CUT:
        return Shuffle(1, -number, cards)
    if gcd(number, cards) > 1:
        raise NoAnswer(f"Increment {brief(number)} deals two of {cards:,} cards to one position.")
    return Shuffle(number, 0, cards)
