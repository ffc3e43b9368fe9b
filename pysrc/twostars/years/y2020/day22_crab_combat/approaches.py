"""The game as its rules tell it, and with the sub-games that need no playing left out."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.limits import Limit
from twostars.spec import Approach

from .recursive import TIE
from .solution import ENDLESS, Decks

Deck = tuple[int, ...]
STEPS = Limit(50_000_000, "This approach plays at most {} rounds.")
REMEMBERED = Limit(10_000_000, "Of one game's positions, this approach remembers at most {} cards.")


class Step(NamedTuple):
    depth: int
    one: Deck
    two: Deck
    event: str  # "round", "sub-game", "end" or "repeat"
    winner: int


def steps(decks: Decks, recursive: bool) -> Iterator[Step]:
    """Everything that happens, in every game, with the decks as they were just before."""
    one, two, winner = tuple(decks.one), tuple(decks.two), 0
    seen: set[tuple[Deck, Deck]] = set()
    outer: list[tuple[Deck, Deck, set[tuple[Deck, Deck]]]] = []
    while True:
        if not (one and two) or (one, two) in seen:
            winner = 1 if one else 2
            yield Step(len(outer), one, two, "repeat" if one and two else "end", winner)
            if not outer:
                return
            one, two, seen = outer.pop()
        else:
            seen.add((one, two))
            if len(seen) * (len(one) + len(two) + 20) > REMEMBERED.most:
                raise REMEMBERED.error()
            nested = recursive and one[0] < len(one) and two[0] < len(two)
            if one[0] == two[0] and not (nested and one[0]):  # two empty decks have no winner
                raise NoAnswer(TIE)
            if nested:
                yield Step(len(outer), one, two, "sub-game", 0)
                outer.append((one, two, seen))
                one, two, seen = one[1 : 1 + one[0]], two[1 : 1 + two[0]], set()
                continue
            winner = 1 if one[0] > two[0] else 2
        yield Step(len(outer), one, two, "round", winner)
        if winner == 1:
            one, two = (*one[1:], one[0], two[0]), two[1:]
        else:
            one, two = one[1:], (*two[1:], two[0], one[0])


def every_game(decks: Decks, recursive: bool) -> int:
    end = last(STEPS.over(steps(decks, recursive)))
    if end.event == "repeat" and not recursive:
        raise NoAnswer(ENDLESS)
    return sum(place * card for place, card in enumerate(reversed(end.one or end.two), 1))


APPROACHES = (
    Approach(
        "every-sub-game",
        "Play every sub-game",
        "exponential in the cards",
        "Plays each game to its end, and remembers all of its positions in a set.",
        lambda decks: every_game(decks, recursive=False),
        lambda decks: every_game(decks, recursive=True),
    ),
)
