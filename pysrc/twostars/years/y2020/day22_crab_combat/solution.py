"""Crab Combat: a sub-game matters only for its winner, who is often known without playing it.

Part 2 is played in recursive.py, which says who won each outermost round; those rounds are then
replayed here for the score. Cards may repeat, but a round between equal cards has no rule.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.idioms import last
from twostars.text import Text

from .meta import CARDS, GAME_ROUNDS
from .recursive import TIE, played

ENDLESS = "The decks come back to an earlier order, so the plain game never ends."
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
        deck += (text.number(index, card) for card in line.replace(",", " ").split())
    CARDS.check(sum(map(len, decks.values())))
    for player in "12":
        if not decks.get(player):
            raise InputError(f"Player {player} has no cards. Was the paste cut off?")
    return Decks(decks["1"], decks["2"])


def part1(decks: Decks) -> int:
    return score(last(replay(decks, plain_winners(decks))))


def part2(decks: Decks) -> int:
    return score(last(replay(decks, recursive_winners(decks))))


def plain_winners(decks: Decks) -> Iterator[int]:
    """Who wins each round. One position is kept, and renewed at each power of two."""
    one, two = hands = deque(decks.one), deque(decks.two)
    saved = None
    for turn in GAME_ROUNDS.over(count()):
        if not (one and two):
            return
        if hands == saved:
            raise NoAnswer(ENDLESS)
        if turn & (turn - 1) == 0:
            saved = one.copy(), two.copy()
        if one[0] == two[0]:
            raise NoAnswer(TIE)
        winner = 1 if one[0] > two[0] else 2
        take(hands, winner)
        yield winner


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
