"""The game as its rules tell it, and with the sub-games that need no playing left out."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import counted
from twostars.spec import Approach

from .recursive import tie
from .solution import Decks

Deck = tuple[int, ...]
MOST_STEPS = 50_000_000
MOST_REMEMBERED = 10_000_000  # cards, over the positions of one game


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
            if len(seen) * (len(one) + len(two) + 20) > MOST_REMEMBERED:
                raise TooLarge("A game has too many positions for this approach to remember.")
            nested = recursive and one[0] < len(one) and two[0] < len(two)
            if one[0] == two[0] and not (nested and one[0]):  # two empty decks have no winner
                raise tie()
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
    for depth, one, two, event, _ in counted(steps(decks, recursive), MOST_STEPS):
        if event == "repeat" and not recursive:
            raise NoAnswer("The decks come back to an earlier order, so the plain game never ends.")
        if depth == 0 and event in ("end", "repeat"):
            return sum(place * card for place, card in enumerate(reversed(one or two), 1))
    raise TooLarge(f"This approach plays at most {MOST_STEPS:,} rounds.")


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
