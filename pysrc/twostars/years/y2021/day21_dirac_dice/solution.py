"""Dirac Dice: the players never affect each other, so their universes multiply."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, product
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.text import Text

ROLLS = Counter(map(sum, product((1, 2, 3), repeat=3)))  # the ways to each total of three rolls


class Turn(NamedTuple):
    rolls: int  # so far
    spaces: list[int]
    scores: list[int]


def parse(text: Text) -> list[int]:
    starts = [text.line(i, f"Player {i + 1} starting position: {{space}}")[0] for i in (0, 1)]
    text.ends_after(2)
    text.check(starts, lambda space: 1 <= space <= 10, "a position from 1 to 10")
    return starts


def part1(starts: list[int], *, goal: int) -> int:
    final = last(practice(starts, goal))
    return final.rolls * min(final.scores)


def part2(starts: list[int], *, dirac_goal: int) -> int:
    return max(last(wins(starts, dirac_goal)))


def moved(space: int, by: int) -> int:
    return (space + by - 1) % 10 + 1


def practice(starts: list[int], goal: int) -> Iterator[Turn]:
    spaces, scores, die = list(starts), [0, 0], cycle(range(1, 101))
    for turn in count():
        yield Turn(3 * turn, spaces, scores)
        if max(scores) >= goal:
            return
        player = turn % 2
        spaces[player] = moved(spaces[player], next(die) + next(die) + next(die))
        scores[player] += spaces[player]


def wins(starts: list[int], goal: int, rolls: Counter[int] = ROLLS) -> Iterator[tuple[int, int]]:
    """After each turn, the universes in which each player has won so far."""
    playing = [Counter({(start, 0): 1}) for start in starts]
    won, player = [0, 0], 0
    while all(playing):
        after: Counter[tuple[int, int]] = Counter()
        finished = 0
        for (space, score), universes in playing[player].items():
            for roll, ways in rolls.items():
                landed = moved(space, roll)
                if score + landed >= goal:
                    finished += universes * ways
                else:
                    after[landed, score + landed] += universes * ways
        won[player] += finished * playing[1 - player].total()
        playing[player], player = after, 1 - player
        yield won[0], won[1]
