from collections import Counter

from tests.support import Trial


def kind(cards):
    """The number of pairs of equal cards rises with the type."""
    return sum(count * (count - 1) for count in Counter(cards).values())


def total(hands, order, kind):
    def strength(hand):
        return kind(hand.cards), [order.index(card) for card in hand.cards]

    return sum(rank * bid for rank, (_, bid) in enumerate(sorted(hands, key=strength), 1))


def best_kind(cards):
    if "J" not in cards:
        return kind(cards)
    return max(best_kind(cards.replace("J", card, 1)) for card in {*cards, "A"} - {"J"})


TRIAL = Trial(
    part1=lambda hands: total(hands, "23456789TJQKA", kind),
    part2=lambda hands: total(hands, "J23456789TQKA", best_kind),
)
