"""Crab Combat: a sub-game matters only for its winner, who is often known without playing it.

Part 2 is played in recursive.py, which says who won each outermost round; those rounds are then
replayed here for the score. Cards may repeat, but a round between equal cards has no rule.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer, TooLarge
from twostars.progress import counted
from twostars.text import Text

from .recursive import LONGEST_GAME, MOST_CARDS, played, tie

Hands = tuple[deque[int], deque[int]]


class Decks(NamedTuple):
    one: list[int]
    two: list[int]


def parse(text: Text) -> Decks:
    """Each player's heading, then their cards from the top, on any number of lines."""
    decks: dict[str, list[int]] = {}
    for index, line in enumerate(text.lines):
        if heading := re.match(r"player ?([12])\b ?:? ?", line):
            if heading[1] in decks:
                raise text.error(index, f"Player {heading[1]} already has a deck.")
            deck = decks[heading[1]] = []
            line = line[heading.end() :]
        elif not decks:
            raise text.expected(index, "“Player 1:”")
        if not re.fullmatch(r"(?:[0-9]+\b(?: ?,)? ?)*", line):
            raise text.expected(index, "a card's number, or “Player 2:”")
        deck += map(int, line.replace(",", " ").split())
        if sum(map(len, decks.values())) > MOST_CARDS:
            raise TooLarge(f"There are more than {MOST_CARDS:,} cards.")
    for player in "12":
        if not decks.get(player):
            raise InputError(f"Player {player} has no cards. Was the paste cut off?")
    return Decks(decks["1"], decks["2"])


def part1(decks: Decks) -> int:
    one, two = hands = deque(decks.one), deque(decks.two)
    saved = None
    for turn in counted(range(LONGEST_GAME), LONGEST_GAME):
        if not (one and two):
            return score(hands)
        if hands == saved:
            raise NoAnswer("The decks come back to an earlier order, so the plain game never ends.")
        if turn & (turn - 1) == 0:
            saved = one.copy(), two.copy()
        if one[0] == two[0]:
            raise tie()
        take(hands, 1 if one[0] > two[0] else 2)
    raise TooLarge(f"The game lasts more than {LONGEST_GAME:,} rounds.")


def part2(decks: Decks) -> int:
    *_, last = replay(decks, recursive_winners(decks))
    return score(last)


def recursive_winners(decks: Decks) -> list[int]:
    """Who wins each round of the outermost game, up to its end or its very first repeat."""
    winners, period = played(*decks)
    if period:
        pairs = zip(replay(decks, winners), islice(replay(decks, winners), period, None))
        start = next(turn for turn, (early, late) in enumerate(pairs) if early == late)
        return winners[: start + period]
    return winners


def replay(decks: Decks, winners: Iterable[int]) -> Iterator[Hands]:
    """The same two hands, at the start and after each round."""
    hands = deque(decks.one), deque(decks.two)
    yield hands
    for winner in winners:
        take(hands, winner)
        yield hands


def take(hands: Hands, winner: int) -> None:
    """The winner's card, then the loser's, go under the winner's deck."""
    hands[winner - 1].rotate(-1)
    hands[winner - 1].append(hands[2 - winner].popleft())


def score(hands: Hands) -> int:
    """Player 1 has won unless that hand is empty, since a repeat is player 1's."""
    return sum(place * card for place, card in enumerate(reversed(hands[0] or hands[1]), 1))
