from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.spec import Approach

from .meta import STEPS

Changes = tuple[int, ...]


def secrets_of(secret: int, count: int) -> Iterator[int]:
    yield secret
    for _ in range(count):
        secret = (secret ^ secret * 64) % 16777216
        secret = (secret ^ secret // 32) % 16777216
        secret = (secret ^ secret * 2048) % 16777216
        yield secret


def offers(buyer: int, secrets: int) -> dict[Changes, int]:
    """The price at the first showing of each sequence."""
    prices = [secret % 10 for secret in secrets_of(buyer, secrets)]
    changes = [after - before for before, after in pairwise(prices)]
    found: dict[Changes, int] = {}
    for sequence, price in zip(zip(changes, changes[1:], changes[2:], changes[3:]), prices[4:]):
        found.setdefault(sequence, price)
    return found


def step_by_step(buyers: list[int], *, secrets: int) -> int:
    STEPS.check(len(buyers) * secrets)
    return sum(last(secrets_of(buyer, secrets)) for buyer in tracked(buyers))


def dictionaries(buyers: list[int], *, secrets: int) -> int:
    STEPS.check(len(buyers) * secrets)
    bananas: Counter[Changes] = Counter()
    for buyer in tracked(buyers):
        bananas.update(offers(buyer, secrets))
    return max(bananas.values())


APPROACHES = (
    Approach(
        "dictionaries",
        "A dictionary for each buyer",
        "O(buyers × secrets)",
        "Keeps each buyer's first price by a tuple of four changes, and adds the dictionaries up.",
        step_by_step,
        dictionaries,
    ),
)
