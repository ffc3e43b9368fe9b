from twostars.spec import mistake

from .solution import JOKER_ORDER, PLAIN_ORDER, Hand, Strength, counts, winnings, with_jokers


@mistake(part=1)
def ties_as_in_poker(hands: list[Hand]) -> int:
    """You get this if a hand's cards are sorted to break a tie. They count in the order dealt."""

    def strength(cards: str) -> Strength:
        values = cards.translate(PLAIN_ORDER)
        best_first = sorted(values, key=lambda value: (values.count(value), value), reverse=True)
        return counts(cards), "".join(best_first)

    return winnings(hands, strength)


@mistake(part=2)
def joker_still_a_jack(hands: list[Hand]) -> int:
    """You get this if J still lies between T and Q in a tie. It is now the weakest card."""
    return winnings(hands, lambda cards: (with_jokers(cards)[0], cards.translate(PLAIN_ORDER)))


@mistake(part=2)
def five_jokers_have_no_type(hands: list[Hand]) -> int:
    """You get this if JJJJJ, with no card to copy, ranks lowest. It is five of a kind."""

    def strength(cards: str) -> Strength:
        return ([], cards.translate(JOKER_ORDER)) if cards == "JJJJJ" else with_jokers(cards)

    return winnings(hands, strength)
