from twostars.lib.search import STATES
from twostars.progress import report
from twostars.spec import Approach

from .meta import FOLLOWED, ROW
from .solution import changed

Call = tuple[int, int]  # a stone, and the blinks still to come
GROWTH = 1.52  # of the row in one blink, in the long run
NUMBERS = 4_000  # about as many different ones as a row ever keeps
WHOLE = 10**18


def whole_row(stones: list[int], *, blinks: int) -> int:
    for blink in range(blinks):
        after: list[int] = []
        for index, stone in enumerate(stones):
            after += changed(stone)
            if not index % 4_096:
                report(int(WHOLE * GROWTH ** (blink + index / len(stones) - blinks)), WHOLE)
        if len(after) > ROW.most:
            raise ROW.error()
        stones = after
    return len(stones)


def recursion(stones: list[int], *, blinks: int) -> int:
    """Its calls wait on a list, since the depth may be more than Python's own stack has."""
    calls = [(stone, blinks) for stone in stones]
    expected, count = int(len(stones) * GROWTH**blinks), 0
    while calls:
        stone, left = calls.pop()
        if left:
            calls += [(new, left - 1) for new in changed(stone)]
            continue
        count += 1
        if not count % 4_096:
            report(min(count, expected - 1), expected)
            if count > FOLLOWED.most:
                raise FOLLOWED.error()
    return count


def with_a_memo(stones: list[int], *, blinks: int) -> int:
    calls = [(stone, blinks) for stone in stones]
    expected = NUMBERS * (blinks + 1) + 50 * len(stones)
    memo: dict[Call, int] = {}
    while calls:
        stone, left = calls[-1]
        needed = [(new, left - 1) for new in changed(stone)] if left else []
        if unknown := [call for call in needed if call not in memo]:
            calls.append(unknown[0])
            continue
        memo[calls.pop()] = sum(memo[call] for call in needed) or 1
        if not len(memo) % 4_096:
            report(min(len(memo), expected - 1), expected)
            if len(memo) > STATES.most:
                raise STATES.error()
    return sum(memo[stone, blinks] for stone in stones)


APPROACHES = (
    Approach(
        "whole-row",
        "Write out the row",
        "O(1.52^blinks)",
        "Keeps every stone in a list, which grows by half at each blink.",
        whole_row,
        whole_row,
    ),
    Approach(
        "recursion",
        "Recursion",
        "O(1.52^blinks)",
        "Follows one stone at a time to the last blink. That saves memory, but no time.",
        recursion,
        recursion,
    ),
    Approach(
        "memo",
        "Recursion with a memo",
        "O(blinks × numbers)",
        "Remembers what each stone comes to in so many blinks, and never works it out twice.",
        with_a_memo,
        with_a_memo,
    ),
)
