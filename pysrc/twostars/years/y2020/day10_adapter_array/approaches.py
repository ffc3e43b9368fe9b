"""Four ways to count arrangements. The recursions keep their own stack, so depth is no limit."""

from itertools import groupby, pairwise
from math import prod

from twostars.errors import NoAnswer, TooLarge, Unsuited
from twostars.progress import report
from twostars.spec import Approach

from . import solution
from .solution import Chain

MOST_CALLS = 10**18
MOST_REMEMBERED = 20_000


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
    expected = sum(solution.ways(chain))  # the calls to come, which only the progress bar needs
    if expected > MOST_CALLS:
        raise TooLarge("Following every arrangement would take more than 10^18 calls.")
    fitting, stack, arrangements, calls = successors(chain), [0], 0, 0
    while stack:
        rating = stack.pop()
        arrangements += rating == chain[-1]
        stack += fitting[rating]
        calls += 1
        if calls % 16_384 == 0:
            report(calls, expected)
    return arrangements


def memo(chain: Chain) -> int:
    if len(chain) - 2 > MOST_REMEMBERED:
        raise TooLarge(f"This approach remembers at most {MOST_REMEMBERED:,} adapters.")
    fitting, stack, onward = successors(chain), [0], {chain[-1]: 1}
    while stack:
        if unknown := [high for high in fitting[stack[-1]] if high not in onward]:
            stack.append(unknown[0])
        else:
            rating = stack.pop()
            onward[rating] = sum(onward[high] for high in fitting[rating])
    return onward[0]


def tribonacci_runs(chain: Chain) -> int:
    gaps = [high - low for low, high in pairwise(chain)]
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
