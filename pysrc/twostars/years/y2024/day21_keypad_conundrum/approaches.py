from itertools import pairwise

from twostars.progress import report
from twostars.spec import Approach

from .meta import CALLS
from .solution import DIRECTIONAL, NUMERIC, Pad, routes

DEEPEST = 30  # robots: past this there are surely too many calls


def recursion(codes: list[str], *, robots: int) -> int:
    if robots > DEEPEST:
        raise CALLS.error()
    calls = 0

    def length(keys: str, pad: Pad, above: int, done: float, share: float) -> int:
        """`done` and `share` place this call within the whole run, for its progress."""
        nonlocal calls
        calls += 1
        if not calls % 10_000:
            report(int(done * 10**15), 10**15)
            if calls >= CALLS.most:
                raise CALLS.error()
        if above < 0:
            return len(keys)
        moves = [routes(pad, *move) for move in pairwise("A" + keys)]
        share /= sum(map(len, moves))
        total = 0
        for choices in moves:
            lengths = []
            for route in choices:
                lengths.append(length(route, DIRECTIONAL, above - 1, done, share))
                done += share
            total += min(lengths)
        return total

    return sum(
        length(code, NUMERIC, robots, index / len(codes), 1 / len(codes)) * int(code[:-1])
        for index, code in enumerate(codes)
    )


APPROACHES = (
    Approach(
        "recursion",
        "Recursion without a memo",
        "exponential in the robots",
        "Asks the next robot about every route, however often it has asked before.",
        recursion,
        recursion,
    ),
)
