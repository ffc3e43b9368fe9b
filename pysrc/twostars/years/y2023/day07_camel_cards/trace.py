"""The hands from weakest to strongest, each laid out with its groups in colour."""

from functools import partial

from twostars.frames import Item, Key, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, plural

from .solution import Hand, plain, with_jokers

TYPES = {
    (5,): "five of a kind",
    (4, 1): "four of a kind",
    (3, 2): "a full house",
    (3, 1, 1): "three of a kind",
    (2, 2, 1): "two pairs",
    (2, 1, 1, 1): "one pair",
    (1, 1, 1, 1, 1): "a high card",
}


def trace(hands: list[Hand], part: int) -> Trace:
    strength = plain if part == 1 else with_jokers
    ranked = sorted(hands, key=lambda hand: strength(hand.cards))

    def judge(entry: tuple[int, Hand]) -> Verdict:
        rank, (cards, bid) = entry
        kind = TYPES[tuple(strength(cards)[0])]
        caption = f"{cards} is {kind} and takes rank {rank:,}, so it wins {rank:,} × {brief(bid)}."
        return Verdict(rank * bid, caption, [cards, kind, brief(bid)], partial(_laid, cards, part))

    return tally(
        list(enumerate(ranked, 1)),
        judge,
        ["Hand", "Type", "Bid"],
        lambda total: f"The winnings of {plural(len(hands), 'hand')} come to {brief(total)}.",
    )


def _laid(cards: str, part: int) -> Panel:
    jokers = "J" if part == 2 else ""
    groups = [c for c in dict.fromkeys(cards) if cards.count(c) > 1 and c not in jokers]
    colours: list[Tone] = ["blue", "green"]
    tones = dict(zip(sorted(groups, key=cards.count, reverse=True), colours))
    items: list[Item] = [(c, "hot" if c in jokers else tones.get(c, "plain")) for c in cards]
    key: Key = {"blue": "largest group", "green": "second group", "hot": "joker"}
    return cells("The hand", items, key=key)
