"""Four ways to count arrangements. The recursions keep their own stack, so depth is no limit."""

from itertools import groupby, repeat
from math import prod

from twostars.errors import NoAnswer, Unsuited
from twostars.lib.search import bottom_up
from twostars.limits import Limit
from twostars.progress import counted, share
from twostars.spec import Approach

from .solution import Chain, gaps_in, ways

CALLS = Limit(10**18, "Following every arrangement may take at most {} calls.")
REMEMBERED = Limit(20_000, "This approach remembers at most {} adapters.")


def plug_in_turn(chain: Chain) -> int:
    """Plug in the lowest adapter that fits, until the device is reached."""
    spare, rating, gaps = set(chain[1:]), 0, []
    while spare:
        fitting = [gap for gap in (1, 2, 3) if rating + gap in spare]
        if not fitting:
            raise NoAnswer(f"No adapter fits on {rating} jolts, so no chain uses every adapter.")
        gaps.append(fitting[0])
        rating += fitting[0]
        spare.remove(rating)
    return gaps.count(1) * gaps.count(3)


def successors(chain: Chain) -> dict[int, list[int]]:
    """What can be plugged into each rating."""
    ratings = set(chain)
    return {low: [low + gap for gap in (1, 2, 3) if low + gap in ratings] for low in chain}


def recursion(chain: Chain) -> int:
    with share(0, 0):
        calls = sum(ways(chain))
    CALLS.check(calls)
    fitting, stack, arrangements = successors(chain), [0], 0
    for _ in counted(repeat(None), calls):
        rating = stack.pop()
        arrangements += rating == chain[-1]
        stack += fitting[rating]
    return arrangements


def memo(chain: Chain) -> int:
    REMEMBERED.check(len(chain) - 2)
    fitting, onward = successors(chain), dict[int, int]()
    for rating in bottom_up([0], fitting.__getitem__, circle=str):  # ratings only rise: no circle
        onward[rating] = sum(onward[high] for high in fitting[rating]) + (rating == chain[-1])
    return onward[0]


def tribonacci_runs(chain: Chain) -> int:
    gaps = gaps_in(chain)
    if other := set(gaps) - {1, 3}:
        raise Unsuited(f"The runs need gaps of 1 and 3 jolts only, and one here is {min(other)}.")
    return prod(tribonacci(len(list(run))) for gap, run in groupby(gaps) if gap == 1)


def tribonacci(steps: int) -> int:
    """The ways to climb so many jolts, by 1, 2 or 3 at a time."""
    a, b, c = 0, 0, 1
    for _ in range(steps):
        a, b, c = b, c, a + b + c
    return c


APPROACHES = (
    Approach(
        "recursion",
        "Recursion",
        "O(1.84ⁿ)",
        "Follows every arrangement to the device, one at a time.",
        plug_in_turn,
        recursion,
    ),
    Approach(
        "memo",
        "Recursion with a memo",
        "O(n)",
        "The same recursion, but the count onward from each adapter is worked out only once.",
        part2=memo,
    ),
    Approach(
        "tribonacci-runs",
        "Tribonacci runs",
        "O(n)",
        "Gaps of 3 cut the chain into runs, and each run's choices are a tribonacci number.",
        part2=tribonacci_runs,
    ),
)
