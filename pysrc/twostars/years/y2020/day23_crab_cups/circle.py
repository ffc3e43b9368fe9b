"""The circle as an array of successors, and the game that is played on it.

The time goes on waiting for memory, so scouts walk the circle ahead of the crab and bring it into
the cache. They only read, and cannot change the answer.
"""

from itertools import pairwise

from twostars.kernel import U32, Memory, kernel
from twostars.progress import chunks

Labels = list[int]
SCOUTS = 16
SPACING = 32  # moves from one landmark to the next


def after_cup_1(labels: Labels, cups: int, moves: int, count: int) -> Labels:
    """The `count` cups that follow cup 1 when the game is over."""
    with Memory() as memory:
        successor, current = circle(memory, labels, cups), labels[0]
        landmarks = memory.zeros(U32, SCOUTS * (cups // (SPACING * SCOUTS) + 2))
        scouts, ahead = memory.zeros(U32, SCOUTS), 0
        for low, high in chunks(moves):
            current, ahead = play(successor, landmarks, scouts, current, ahead, low, high)
        return cups_after(memory, successor, 1, count)


def cups_after(memory: Memory, successor: U32, cup: int, count: int) -> Labels:
    following = memory.zeros(U32, count)
    follow(successor, cup, following)
    return list(following[:])


def circle(memory: Memory, labels: Labels, cups: int) -> U32:
    """The labelled cups, then the rest in rising order. Index 0 is unused."""
    links = dict(pairwise([*labels, len(labels) + 1]))
    successor = memory.array(U32, (links.get(cup, 0) for cup in range(len(labels) + 1)), cups + 1)
    count_up(successor, len(labels) + 1)
    successor[cups if cups > len(labels) else labels[-1]] = labels[0]
    return successor


@kernel
def count_up(successor: U32, start: int) -> None:
    for cup in range(start, len(successor)):
        successor[cup] = cup + 1


@kernel
def play(
    successor: U32, landmarks: U32, scouts: U32, current: int, ahead: int, low: int, high: int
) -> tuple[int, int]:
    """Make some moves. Return the current cup, and the index of the next landmark on the way.

    A cup that was current stays where it is until the crab comes round again, so some of the last
    lap's serve as landmarks. Each scout starts from one, and walks about as far as the next.
    """
    highest = len(successor) - 1
    for move in range(low, high):
        first = successor[current]
        second = successor[first]
        third = successor[second]

        if landmarks[ahead] in (current, first, second, third):
            ahead = (ahead + 1) % len(landmarks)
            scouts[ahead % SCOUTS] = landmarks[(ahead + SCOUTS) % len(landmarks)]
        if move % SPACING == 0:
            landmarks[move // SPACING % len(landmarks)] = current
        scout = move % SCOUTS * 4 % SCOUTS  # four take a step, as the crab passes four cups
        scouts[scout] = successor[scouts[scout]]
        scouts[scout + 1] = successor[scouts[scout + 1]]
        scouts[scout + 2] = successor[scouts[scout + 2]]
        scouts[scout + 3] = successor[scouts[scout + 3]]

        destination = current - 1 or highest
        while destination in (first, second, third):
            destination = destination - 1 or highest
        following = successor[third]
        successor[current] = following
        successor[third] = successor[destination]
        successor[destination] = first
        current = following
    return current, ahead


@kernel
def follow(successor: U32, cup: int, found: U32) -> None:
    for index in range(len(found)):
        cup = found[index] = successor[cup]
