from itertools import accumulate

from tests.support import Trial

MOVES = {"n": 2j, "ne": 1 + 1j, "se": 1 - 1j, "s": -2j, "sw": -1 - 1j, "nw": -1 + 1j}


def distances(steps):
    away = {0: 0}
    for count in range(1, len(steps) + 1):
        away = {at + move: count for at in away for move in MOVES.values()} | away
    return [away[at] for at in accumulate(MOVES[step] for step in steps)]


TRIAL = Trial(lambda steps: distances(steps)[-1], lambda steps: max(distances(steps)))
