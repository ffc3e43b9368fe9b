"""A range that holds a password, with ends whose digits fall somewhere."""

from random import Random

from twostars.lib.intervals import Span
from twostars.making import retry

from .solution import part1, rising


def generate(rng: Random, size: int, rare: bool) -> str:
    inner = rising(Span(111_111, 999_999))

    def make() -> Span:
        low = int(rng.choice(inner)) - (0 if rare else rng.randrange(size))
        return Span(low, low + size - 1)

    def fit(span: Span) -> bool:
        inside = span.low >= 100_000 and span.high <= 999_999
        return inside and (rare or not rarity(span)) and part1(span) > 0

    low, high = retry(make, fit, 10_000)
    return f"{low}-{high}\n"


def rarity(span: Span) -> str | None:
    if any(list(str(end)) == sorted(str(end)) for end in span):
        return "an end of the range whose digits never fall"
    return None
