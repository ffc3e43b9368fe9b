"""Storyboards that fill a table, a row to a step."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from twostars.frames.panels import Frame, Item, Panel, Trace, table
from twostars.progress import tracked
from twostars.spec import Answer
from twostars.words import brief

T = TypeVar("T")
Detail = Callable[[], Panel]  # a close look, built only if its frame is kept
ROWS = 8


class Ledger:
    """The latest rows of a table. A trace yields each `step`, and then the `end`."""

    def __init__(self, title: str, *columns: str):
        self._title, self._columns = title, columns
        self._rows: deque[list[Item]] = deque(maxlen=ROWS)
        self._details: Sequence[Detail] = ()

    def step(self, caption: str, row: Sequence[Item], *details: Detail) -> Callable[[], Frame]:
        self._rows.append(list(row))
        self._details = details
        return lambda: Frame(caption, self._panels())

    def end(self, caption: str, answer: Answer, *details: Detail) -> Frame:
        """The last step's picture, or other details. An answer that ends the row turns gold."""
        self._details = details or self._details
        written = (answer, brief(answer)) if isinstance(answer, int) else (answer,)
        if self._rows and (corner := self._rows[-1][-1]) in written:
            self._rows[-1][-1] = str(corner), "gold"
        return Frame(caption, self._panels(), answer)

    def _panels(self) -> list[Panel]:
        current = len(self._rows) - 1 if self._rows else None
        latest = table(self._title, self._columns, self._rows, current=current)
        return [*(detail() for detail in self._details), latest]


class Verdict(NamedTuple):
    score: int
    caption: str
    row: Sequence[Item]
    detail: Detail | None = None


def tally(
    records: Sequence[T],
    judge: Callable[[T], Verdict],
    columns: Sequence[str],
    closing: Callable[[int], str],
) -> Trace:
    """Judge the records one by one. The answer is the sum of their scores."""
    ledger, total = Ledger("Verdicts", "No.", *columns, "Total"), 0
    for number, record in enumerate(tracked(records), 1):
        score, caption, row, detail = judge(record)
        total += score
        yield ledger.step(caption, [(number, "dim"), *row, brief(total)], *filter(None, [detail]))
    yield ledger.end(closing(total), total)
