"""Giant Squid: when a board wins follows from when each of its numbers is drawn."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.idioms import agreed
from twostars.text import Text

SIDE = 5
ROWS = [slice(start, start + SIDE) for start in range(0, SIDE * SIDE, SIDE)]
COLUMNS = [slice(start, None, SIDE) for start in range(SIDE)]


class Bingo(NamedTuple):
    draws: list[int]
    boards: list[list[int]]  # each in reading order


class Win(NamedTuple):
    turn: int  # an index into the draws
    score: int
    board: int


def parse(text: Text) -> Bingo:
    (draws,) = text.line(0, "{draws:naturals}")
    rows = [row for (row,) in text[1:].each("{row:naturals}")]
    text[1:].check(rows, lambda row: len(row) == SIDE, "a row of five numbers")
    if not rows or len(rows) % SIDE:
        raise InputError("Expected boards of five rows after the draws. Was the paste cut off?")
    numbers = [number for row in rows for number in row]
    return Bingo(draws, [numbers[at : at + SIDE**2] for at in range(0, len(numbers), SIDE**2)])


def part1(bingo: Bingo) -> int:
    return score(wins(bingo), min)


def part2(bingo: Bingo) -> int:
    return score(wins(bingo), max)


def wins(bingo: Bingo, lines: list[slice] = ROWS + COLUMNS) -> list[Win]:
    never = len(bingo.draws)
    drawn = {number: turn for turn, number in reversed(list(enumerate(bingo.draws)))}
    found = []
    for index, board in enumerate(bingo.boards):
        turns = [drawn.get(number, never) for number in board]
        turn = min(max(turns[line]) for line in lines)
        if turn < never:
            unmarked = sum(number for number, when in zip(board, turns) if when > turn)
            found.append(Win(turn, unmarked * bingo.draws[turn], index))
    return found


def score(found: list[Win], choose: Callable[[Iterable[int]], int]) -> int:
    """Of the board that wins on the chosen turn."""
    turn = choose(win.turn for win in found) if found else None
    scores = (win.score for win in found if win.turn == turn)
    return agreed(
        scores, "No board wins.", "Boards with different scores win on the deciding draw."
    )
