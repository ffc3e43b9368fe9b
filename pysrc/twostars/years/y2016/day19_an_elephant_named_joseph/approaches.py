from collections import deque
from functools import partial

from twostars.progress import chunks, report
from twostars.spec import Approach

from .meta import SEATED


def one_list(elves: int, across: bool) -> int:
    SEATED.check(elves)
    circle, thief = list(range(1, elves + 1)), 0
    for left in range(elves, 1, -1):
        victim = (thief + (left // 2 if across else 1)) % left
        del circle[victim]
        thief = (thief + (victim > thief)) % (left - 1)
        if not left % 16:
            report(elves**2 - left**2, elves**2)  # a deletion costs as much as the list is long
    return circle[0]


def two_queues(elves: int, across: bool) -> int:
    """The thief heads the near queue, and the victim the far one."""
    SEATED.check(elves)
    cut = elves // 2 if across else 1
    near, far = deque(range(1, cut + 1)), deque(range(cut + 1, elves + 1))
    for low, high in chunks(elves - 1):
        for _ in range(low, high):
            far.popleft()
            far.append(near.popleft())
            if not across or len(far) > len(near) + 1:
                near.append(far.popleft())
    return (near or far)[0]


APPROACHES = (
    Approach(
        "list",
        "Delete from a list",
        "O(n²)",
        "Finds each victim by index, and moves up everyone behind them.",
        partial(one_list, across=False),
        partial(one_list, across=True),
    ),
    Approach(
        "two-queues",
        "Two queues",
        "O(n)",
        "Cuts the circle before the thief and before the victim, so that only ends ever change.",
        partial(two_queues, across=False),
        partial(two_queues, across=True),
    ),
)
