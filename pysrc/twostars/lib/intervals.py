"""Runs of whole numbers. Unlike a `range`, one may be longer than Pyodide's 32-bit `len` allows."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple


class Span(NamedTuple):
    """From `low` to `high`, both included. It is empty, and false, if `high` is below `low`."""

    low: int
    high: int

    def __bool__(self) -> bool:
        return self.low <= self.high

    def __contains__(self, number: int) -> bool:  # type: ignore[override]
        return self.low <= number <= self.high

    def __and__(self, other: "Span") -> "Span":
        return Span(max(self.low, other.low), min(self.high, other.high))

    def __str__(self) -> str:
        return f"{self.low:,} to {self.high:,}"

    @property
    def size(self) -> int:
        return max(0, self.high - self.low + 1)

    def shifted(self, by: int) -> "Span":
        return Span(self.low + by, self.high + by)

    def split(self, at: int) -> tuple["Span", "Span"]:
        """The numbers below `at`, and the rest."""
        return Span(self.low, min(self.high, at - 1)), Span(max(self.low, at), self.high)

    def without(self, others: Iterable["Span"]) -> list["Span"]:
        """The pieces that no other span covers, in order."""
        pieces, rest = [], self
        for other in merged(others):
            pieces.append(rest.split(other.low)[0])
            rest = rest.split(other.high + 1)[1]
        return [piece for piece in [*pieces, rest] if piece]


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same numbers in as few spans as can hold them, in order."""
    result: list[Span] = []
    for span in sorted(filter(None, spans)):
        if not result or span.low > result[-1].high + 1:
            result.append(span)
        elif span.high > result[-1].high:
            result[-1] = Span(result[-1].low, span.high)
    return result


def holding(spans: Sequence[Span], number: int) -> Span | None:
    """Which of some `merged` spans holds a number, by bisection."""
    after = bisect_right(spans, number, key=itemgetter(0))
    return spans[after - 1] if after and number <= spans[after - 1].high else None
