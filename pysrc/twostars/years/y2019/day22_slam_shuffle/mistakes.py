from twostars.spec import mistake

from .solution import Technique, part2, whole


@mistake(part=1)
def card_at_the_position(techniques: list[Technique], *, cards: int, card: int) -> int:
    """You get this if you give the card at position 2019. Part 1 asks where card 2019 is."""
    return whole(techniques, cards).undone().moved(card)


@mistake(part=2)
def position_of_the_card(
    techniques: list[Technique], *, cards: int, position: int, shuffles: int
) -> int:
    """You get this if you give where card 2020 goes. Part 2 asks which card ends at 2020."""
    for _, power in whole(techniques, cards).doublings(shuffles):
        position = power.moved(position)
    return position


@mistake(part=2)
def undone_in_order(
    techniques: list[Technique], *, cards: int, position: int, shuffles: int
) -> int:
    """You get this if you undo the techniques from first to last. The last is undone first."""
    return part2(techniques[::-1], cards=cards, position=position, shuffles=shuffles)
