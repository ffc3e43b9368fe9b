"""The step-through of a puzzle that judges records one by one and adds up their scores."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from twostars.frames import Frame, Item, Panel, Trace, table
from twostars.progress import tracked

ROWS = 8


class Verdict(NamedTuple):
    score: int
    caption: str
    row: Sequence[Item]
    detail: Callable[[], Panel]  # a close look at the record, built only if it is shown


def tally(
    count: int,
    judge: Callable[[int], Verdict],
    columns: Sequence[str],
    closing: Callable[[int], str],
) -> Trace:
    """Judge `count` records by index: each in detail, beside the latest verdicts and the total."""
    rows: deque[list[Item]] = deque(maxlen=ROWS)
    total = 0

    def frame(verdict: Verdict) -> Frame:
        latest = table("Verdicts", ["No.", *columns, "Total"], rows, current=len(rows) - 1)
        return Frame(verdict.caption, [verdict.detail(), latest])

    for index in tracked(range(count)):
        verdict = judge(index)
        total += verdict.score
        rows.append([(index + 1, "dim"), *verdict.row, total])
        yield partial(frame, verdict)
    rows[-1][-1] = total, "gold"
    yield Frame(closing(total), frame(verdict).panels, total)


def clipped(text: str, longest: int = 30) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
