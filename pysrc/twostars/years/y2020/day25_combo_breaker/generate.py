"""Two loop sizes of at most `size`, and the public keys that they give."""

from collections.abc import Iterator
from random import Random

from twostars.lib.numbers import discrete_log
from twostars.making import lines

from .meta import META
from .solution import Keys

SUBJECT, MODULUS = META.defaults(1)["subject"], META.defaults(1)["modulus"]


def generate(rng: Random, size: int, rare: bool) -> str:
    card, door = rng.sample(range(max(2, size // 4), size + 1), 2)
    return _written(card, rng.choice((0, 1, card)) if rare else door)


def rarity(keys: Keys) -> str | None:
    if keys[0] == keys[1]:
        return "two equal keys"
    return "a loop size below 2" if {1, SUBJECT} & set(keys) else None


def shrinks(text: str) -> Iterator[str]:
    """Smaller loop sizes: a smaller key may well need a larger one."""
    found = [discrete_log(SUBJECT, int(word), MODULUS) for word in text.split() if word.isdigit()]
    match found:
        case [int(card), int(door)]:
            for by in (100_000, 1_000, 30, 2):
                yield _written(card // by, door // by)
            for a, b in ((card // 2, door), (card, door // 2), (card - 1, door), (card, door - 1)):
                if min(a, b) >= 0:
                    yield _written(a, b)


def _written(*loop_sizes: int) -> str:
    return lines(pow(SUBJECT, loops, MODULUS) for loops in loop_sizes)
