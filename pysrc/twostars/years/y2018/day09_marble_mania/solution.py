"""Marble Mania: the circle is never built, since each removed marble can be traced to its turn.

Read the circle as a queue. A block of 23 turns passes over 22 marbles, removes the 19th, puts
six marbles back at the front and appends 37, always in the same pattern. So any place in the queue
holds either a marble that its block played, or one that the block passed over in an earlier place.
Following those places back takes two steps on average. Assumes only the rules.
"""

import re
from collections import deque
from math import gcd
from typing import NamedTuple

from twostars.errors import NoAnswer, TooLarge
from twostars.kernel import I64, U8, Memory, kernel
from twostars.progress import chunks
from twostars.text import Text

MOST_MARBLES = 10**10  # so that a score fits in 63 bits
MOST_SCORERS = 5_000_000
_NUMBER = r"(\d+(?:,\d{3})*)"
_SENTENCE = (
    rf"\W*{_NUMBER} ?players?[;,:.]? ?(?:the )?last marble(?: is)?(?: worth)?:? ?{_NUMBER}"
    r"(?: ?points?)?(?:[:;,] ?high score is [\d,]+)?\.?"
)


class Game(NamedTuple):
    players: int
    last: int


def parse(text: Text) -> Game:
    """The sentence, or just its two numbers."""
    if re.search("[a-z]", text.lines[0]):
        found = text.match(0, _SENTENCE, "“N players; last marble is worth N points”")
        text.ends_after(1)
        numbers = [int(number.replace(",", "")) for number in found]
    elif len(numbers := text.integers(minimum=0)) != 2:
        raise text.expected(min(2, len(text) - 1), "two numbers, the players and the last marble")
    if numbers[0] == 0:
        raise NoAnswer("With no players there is no winning score.", text.numbers[0])
    return Game(*numbers)


def part1(game: Game) -> int:
    return high_score(game.players, game.last)


def part2(game: Game, *, factor: int = 100) -> int:
    return high_score(game.players, game.last * factor)


def high_score(players: int, last: int) -> int:
    with Memory() as memory:
        scores = memory.zeros(I64, scorers(players, last))
        scores[0], circle = first_block()
        opening = memory.array(U8, circle)
        for low, high in chunks(last // 23, 1):
            score(scores, opening, low, high)
        return max(scores[:]) if last >= 23 else 0


def scorers(players: int, last: int) -> int:
    """How many players take turns at scoring: block b goes to the scorer b modulo this."""
    count = max(1, min(last // 23, players // gcd(players, 23)))
    if last > MOST_MARBLES:
        raise TooLarge(f"The game has more than {MOST_MARBLES:,} marbles.")
    if count > MOST_SCORERS:
        raise TooLarge(f"More than {MOST_SCORERS:,} players score.")
    return count


def first_block() -> tuple[int, deque[int]]:
    """Block 0 laps its small circle, so it is played out: its score, and the queue after it."""
    circle = deque([0])
    for marble in range(1, 23):
        circle.extend((circle.popleft(), marble))
    circle.rotate(7)
    removed = circle.pop()
    circle.rotate(-1)
    return 23 + removed, circle


@kernel
def score(scores: I64, opening: U8, low: int, high: int) -> None:
    scorer = low % len(scores)
    for block in range(low, high):
        scores[scorer] += 23 * (block + 1) + passed(opening, block, 18)
        scorer = scorer + 1 if scorer + 1 < len(scores) else 0


@kernel
def passed(opening: U8, block: int, place: int) -> int:
    """The marble at a place among the 22 that a block passes over."""
    while block > 1:
        # A block leaves a row of 44, passed and played marbles by turns: find ours in one.
        if place < 6:
            block, place = block - 1, 38 + place
        else:
            appended = 16 * block + place - 38
            block, place = appended // 37 + 1, appended % 37
            place += place == 36  # the row's marble 36 was removed
        if place % 2:
            return 23 * block + place // 2 + 1
        place //= 2
    return opening[place]
