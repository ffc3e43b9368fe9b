"""Marble Mania: the circle is never built, since each removed marble can be traced to its turn."""

import re
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I64, U8, Memory
from twostars.progress import chunks
from twostars.text import Text

from .blocks import first_block, score, scorers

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
        numbers = [text.number(0, number.replace(",", "")) for number in found]
    elif len(numbers := text.integers(minimum=0)) != 2:
        raise text.expected(min(2, len(text) - 1), "two numbers, the players and the last marble")
    if numbers[0] == 0:
        raise NoAnswer("With no players there is no winning score.", text.numbers[0])
    return Game(*numbers)


def part1(game: Game) -> int:
    return high_score(game.players, game.last)


def part2(game: Game, *, factor: int) -> int:
    return high_score(game.players, game.last * factor)


def high_score(players: int, last: int) -> int:
    with Memory() as memory:
        scores = memory.zeros(I64, scorers(players, last))
        scores[0], circle = first_block()
        opening = memory.array(U8, circle)
        for low, high in chunks(last // 23, 1):
            score(scores, opening, low, high)
        return max(scores[:]) if last >= 23 else 0
