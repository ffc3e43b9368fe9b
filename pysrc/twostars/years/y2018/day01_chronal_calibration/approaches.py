from itertools import accumulate, cycle

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.limits import Limit
from twostars.progress import counted
from twostars.spec import Approach

from .solution import Changes

SEEN = Limit(2_000_000, "This approach remembers at most {} frequencies.")


def last_frequency(changes: Changes) -> int:
    return last(accumulate(changes))


def seen_twice(changes: Changes) -> int:
    """Once the drift has carried a pass clear of the first one, nothing can repeat."""
    first_pass = list(accumulate(changes, initial=0))
    passes = 2 + (max(first_pass) - min(first_pass)) // (abs(first_pass[-1]) or 1)
    steps, seen = passes * len(changes), set()
    for frequency in counted(accumulate(cycle(changes), initial=0), min(steps, SEEN.most)):
        if frequency in seen:
            return frequency
        seen.add(frequency)
    if steps > SEEN.most:
        raise SEEN.error()
    raise NoAnswer("No frequency ever repeats: they drift away for good.")


APPROACHES = (
    Approach(
        "seen-set",
        "Set of frequencies",
        "O(changes × passes)",
        "Goes round the list, remembering every frequency, until one comes again.",
        last_frequency,
        seen_twice,
    ),
)
