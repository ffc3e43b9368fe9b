from twostars.spec import mistake

from .solution import Card, prizes


@mistake(part=1)
def doubled_once_too_often(cards: list[Card]) -> int:
    """You get this if the first match doubles the points too. One match is worth 1."""
    return sum(2 * card.points() for card in cards)


@mistake(part=2)
def copies_win_nothing(cards: list[Card]) -> int:
    """You get this if only the original of a card wins copies. Its copies win them too."""
    return sum(1 + len(prizes(at, card.matches(), len(cards))) for at, card in enumerate(cards))
