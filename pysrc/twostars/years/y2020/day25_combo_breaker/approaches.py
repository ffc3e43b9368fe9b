"""Three ways to find a loop size."""

from array import array
from collections.abc import Callable
from functools import partial

from twostars.limits import Limit
from twostars.progress import chunks, share
from twostars.spec import Approach

from .solution import Keys, unreachable

Search = Callable[[Keys, int, int], list[int]]  # the keys, subject and modulus, to both loop sizes
POWERS = Limit(25_000_000, "This approach holds at most {} powers.")


def trial(keys: Keys, subject: int, modulus: int) -> list[int]:
    found: dict[int, int] = {}
    value = 1
    for low, high in chunks(modulus):
        for loops in range(low, high):
            if value in keys:
                found.setdefault(value, loops)
                if all(key in found for key in keys):
                    return [found[key] for key in keys]
            value = value * subject % modulus
    raise unreachable(next(key for key in keys if key not in found), subject, modulus)


def table_of_powers(keys: Keys, subject: int, modulus: int) -> list[int]:
    POWERS.check(modulus)
    powers, missing, value = array("I"), set(keys), 1
    found = {}
    for low, high in chunks(modulus):
        powers.extend([value, *(value := value * subject % modulus for _ in range(low + 1, high))])
        value = value * subject % modulus
        for key in missing.intersection(powers[low:]):
            found[key] = powers.index(key, low)
            missing.remove(key)
        if not missing:
            return [found[key] for key in keys]
    raise unreachable(min(missing), subject, modulus)


def handshake(search: Search, keys: Keys, *, subject: int, modulus: int) -> int:
    """The side with the smaller loop size transforms the other's key, a loop at a time."""
    with share(0, 0.75):
        loops, other = min(zip(search(keys, subject, modulus), reversed(keys)))
    value = 1
    with share(0.75, 1):
        for low, high in chunks(loops):
            for _ in range(low, high):
                value = value * other % modulus
    return value


APPROACHES = (
    Approach(
        "trial",
        "Trial",
        "O(loop size)",
        "Multiplies by the subject, and counts, until the keys turn up.",
        partial(handshake, trial),
    ),
    Approach(
        "table-of-powers",
        "Table of powers",
        "O(loop size) time and memory",
        "Writes every power into an array, and reads a loop size off as a key's index.",
        partial(handshake, table_of_powers),
    ),
)
