from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import Decks, plain_winners, replay


@mistake(part=1)
def scored_from_the_top(decks: Decks) -> int:
    """You get this if the top card, and not the bottom one, is multiplied by 1."""
    one, two = last(replay(decks, plain_winners(decks)))
    return sum(place * card for place, card in enumerate(one or two, 1))
