from twostars.progress import chunks, tracked
from twostars.spec import Approach

from .meta import DECK, MOVES
from .solution import CUT, STACK, Technique, linear, whole, within


def whole_deck(techniques: list[Technique], *, cards: int, card: int) -> int:
    DECK.check(cards)
    whole(techniques, cards)  # refuses an increment that cannot be dealt
    deck = list(range(cards))
    for kind, number in tracked(techniques):
        if kind == STACK:
            deck.reverse()
        elif kind == CUT:
            deck = deck[number % cards :] + deck[: number % cards]
        else:
            for dealt, top in enumerate(deck[:]):
                deck[dealt * number % cards] = top
    return deck.index(within(card, cards))


def forwards(techniques: list[Technique], *, cards: int, card: int) -> int:
    position = within(card, cards)
    for technique in techniques:
        position = linear(technique, cards).moved(position)
    return position


def backwards(techniques: list[Technique], *, cards: int, position: int, shuffles: int) -> int:
    steps = [linear(technique, cards).undone() for technique in reversed(techniques)]
    position = within(position, cards)
    for low, high in chunks(shuffles):
        if high * len(steps) > MOVES.most:
            raise MOVES.error()
        for _ in range(low, high):
            for step in steps:
                position = step.moved(position)
    return position


APPROACHES = (
    Approach(
        "whole-deck",
        "Deal the whole deck",
        "O(n × cards)",
        "Keeps every card in a list, and moves them all for each technique.",
        part1=whole_deck,
    ),
    Approach(
        "one-card",
        "Follow one card",
        "O(n × shuffles)",
        "Keeps one position, and takes it through every technique of every shuffle.",
        forwards,
        backwards,
    ),
)
