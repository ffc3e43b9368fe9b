"""Remember every frequency, or work out when two of them meet."""

from itertools import accumulate, cycle, islice

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import chunks
from twostars.spec import Approach

from .solution import Changes

MOST_SEEN = 2_000_000


def last_frequency(changes: Changes) -> int:
    return list(accumulate(changes))[-1]


def seen_twice(changes: Changes) -> int:
    """Once the drift has carried a pass clear of the first one, nothing can repeat."""
    first_pass = list(accumulate(changes, initial=0))
    passes = 2 + (max(first_pass) - min(first_pass)) // (abs(first_pass[-1]) or 1)
    frequencies = accumulate(cycle(changes), initial=0)
    seen: set[int] = set()
    for low, high in chunks(min(passes * len(changes), MOST_SEEN)):
        for frequency in islice(frequencies, high - low):
            if frequency in seen:
                return frequency
            seen.add(frequency)
    if passes * len(changes) > MOST_SEEN:
        raise TooLarge(f"This approach remembers at most {MOST_SEEN:,} frequencies.")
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
