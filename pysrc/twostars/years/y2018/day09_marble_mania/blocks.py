"""Finds any marble from its place, with no circle kept.

Read the circle as a queue. A block of 23 turns passes over 22 marbles, removes the 19th, puts
six marbles back at the front and appends 37, always in the same pattern. So any place in the queue
holds either a marble that its block played, or one that the block passed over in an earlier place.
Following those places back takes two steps on average.
"""

from collections import deque
from math import gcd

from twostars.kernel import I64, U8, kernel

from .meta import MARBLES, SCORERS


def scorers(players: int, last: int) -> int:
    """How many players take turns at scoring: block b goes to the scorer b modulo this."""
    count = max(1, min(last // 23, players // gcd(players, 23)))
    MARBLES.check(last)
    SCORERS.check(count)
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
