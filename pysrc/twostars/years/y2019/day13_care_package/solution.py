"""Care Package: the paddle is as quick as the ball, so it need only follow."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import plural

from ..intcode.machine import Computer
from ..intcode.reading import Program, patched, read
from .player import BLOCK, SCORE, play

Screen = dict[tuple[int, int], int]


def parse(text: Text) -> Program:
    return read(text, day=13)


def part1(program: Program) -> int:
    return blocks(dict(drawn(program)))


def part2(program: Program) -> int:
    return final_score(dict(drawn(with_coins(program))))


def with_coins(program: Program) -> Program:
    return patched(program, {0: 2})


def blocks(screen: Screen) -> int:
    return sum(tile == BLOCK for place, tile in screen.items() if place != SCORE)


def final_score(screen: Screen) -> int:
    if left := blocks(screen):
        raise NoAnswer(f"Following the ball loses this game, with {plural(left, 'block')} left.")
    if SCORE not in screen:
        raise NoAnswer("The game never shows a score.")
    return screen[SCORE]


def drawn(program: Program) -> Iterator[tuple[tuple[int, int], int]]:
    """Each place that the game draws on as it is played, with the tile or the score."""
    with Computer(700_000) as computer:
        notes = computer.drive(play, computer.load(program).index, state=[0, 0])
        yield from zip(zip(notes, notes), notes)
