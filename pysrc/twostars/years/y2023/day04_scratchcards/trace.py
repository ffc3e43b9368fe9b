"""Each card with its matches marked, and the piles of copies that it adds to."""

from functools import partial

from twostars.frames import Item, Key, Panel, Tone, Trace, cells, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import Card, prizes, winnings

KEY: Key = {"hot": "this card", "green": "just won"}


def trace(cards: list[Card], part: int) -> Trace:
    turns = winnings(cards)

    def score(card: Card) -> Verdict:
        points = card.points()
        caption = f"Card {card.number} has {_matches(card)}: {plural(points, 'point')}."
        return Verdict(points, caption, [card.matches(), brief(points)], partial(_scratched, card))

    def copy(card: Card) -> Verdict:
        index, copies = card.number - cards[0].number, next(turns)
        count = copies[index]
        caption = f"Card {card.number} has {_matches(card)}, and you hold {brief(count)} of it."
        piles = partial(_piles, cards, copies, index)
        return Verdict(count, caption, [card.matches(), brief(count)], piles)

    if part == 1:
        return tally(cards, score, ["Matches", "Points"], lambda n: f"Points in all: {brief(n)}.")
    return tally(cards, copy, ["Matches", "Copies"], lambda n: f"Cards in all: {brief(n)}.")


def _matches(card: Card) -> str:
    return plural(card.matches(), "match", "matches")


def _scratched(card: Card) -> Panel:
    items: list[Item] = [(brief(n), "good" if n in card.winning else "dim") for n in card.held[:50]]
    return cells(f"Your numbers on card {card.number}", items, key={"good": "a winning number"})


def _piles(cards: list[Card], copies: list[int], index: int) -> Panel:
    won = prizes(index, cards[index].matches(), len(cards))
    tones: dict[int, Tone] = {index: "hot", **dict.fromkeys(won, "green")}
    shown = window(len(cards), index + 5)
    items: list[Item] = [(brief(copies[at]), tones.get(at, "plain")) for at in shown]
    return cells("Copies of each card", items, indices=[cards[at].number for at in shown], key=KEY)
