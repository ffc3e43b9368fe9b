from collections import Counter

from twostars.limits import Limit
from twostars.progress import report
from twostars.spec import Approach

from .solution import ROLLS, moved

GOAL = Limit(24, "Playing every game takes a winning score of at most {} points.")


def every_game(starts: list[int], *, dirac_goal: int) -> int:
    GOAL.check(dirac_goal)
    won, opened = [0, 0], 0

    def play(turn: int, space: int, score: int, other: int, other_score: int, worlds: int) -> None:
        nonlocal opened
        if turn == 4:
            opened += 1
            report(opened, len(ROLLS) ** 4)
        for roll, ways in ROLLS.items():
            landed = moved(space, roll)
            if score + landed >= dirac_goal:
                won[turn % 2] += worlds * ways
            else:
                play(turn + 1, other, other_score, landed, score + landed, worlds * ways)

    play(0, starts[0], 0, starts[1], 0, 1)
    return max(won)


def equal_games_together(starts: list[int], *, dirac_goal: int) -> int:
    games, won, turn = Counter({(starts[0], 0, starts[1], 0): 1}), [0, 0], 0
    while games:
        before, games = games, Counter()
        for (space, score, other, other_score), worlds in before.items():
            for roll, ways in ROLLS.items():
                landed = moved(space, roll)
                if score + landed >= dirac_goal:
                    won[turn % 2] += worlds * ways
                else:
                    games[other, other_score, landed, score + landed] += worlds * ways
            report(turn, dirac_goal)
        turn += 1
    return max(won)


APPROACHES = (
    Approach(
        "every-game",
        "Play every game",
        "O(7^turns)",
        "Follows each of a turn's seven totals to the end, however often it has seen the position.",
        part2=every_game,
    ),
    Approach(
        "positions",
        "Count equal games together",
        "O(goal³)",
        "Keeps the number of universes for each pair of spaces and scores.",
        part2=equal_games_together,
    ),
)
