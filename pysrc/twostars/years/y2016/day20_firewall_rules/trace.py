"""The sweep through the ranges, lowest first, and the gaps that it finds."""

from functools import partial

from twostars.frames import Dots, Line, Panel, Trace, path, window
from twostars.frames.ledgers import Ledger
from twostars.lib.intervals import Span
from twostars.progress import tracked
from twostars.words import brief, plural

from .solution import part1


def trace(blocked: list[Span], part: int, *, highest: int) -> Trace:
    lowest = part1(blocked, highest=highest) if part == 1 else None
    ranges = sorted(filter(None, (span & Span(0, highest) for span in blocked)))
    ledger, candidate, total = Ledger("The sweep", "From", "To", "Allowed so far"), 0, 0
    for index, span in enumerate(tracked(ranges)):
        gap = Span(candidate, span.low - 1).size
        if gap and lowest is not None:
            break
        total += gap
        what = "moves the mark on" if span.high >= candidate else "is blocked already"
        what = f"leaves a gap of {plural(gap, 'address', 'addresses')}" if gap else what
        bars = partial(_bars, ranges, index, candidate)
        row = [brief(span.low), brief(span.high), brief(total)]
        yield ledger.step(f"The range {span} {what}.", row, bars)
        candidate = max(candidate, span.high + 1)
    if lowest is not None:
        details = [partial(_bars, ranges, index, lowest)] if ranges else []
        yield ledger.end(f"No range holds {lowest:,}, the lowest such address.", lowest, *details)
    else:
        total += highest + 1 - candidate
        yield ledger.end(f"Up to {highest:,}, the allowed addresses number {total:,}.", total)


def _bars(ranges: list[Span], index: int, mark: int) -> Panel:
    """The ranges round one, a row each, and the lowest address that earlier ones leave open."""
    near = window(len(ranges), index, 8)
    left = min(mark, ranges[near[0]].low)
    width = max(1, max(mark, *(ranges[i].high for i in near)) - left)
    bars = [
        Line(
            [(20 * (end - left) / width, row) for end in ranges[i]], "hot" if i == index else "blue"
        )
        for row, i in enumerate(near)
    ]
    x = 20 * (mark - left) / width
    line = Line([(x, -1), (x, len(near))], "gold", "the lowest address still open")
    tips = Dots([tip for bar in bars for tip in bar.points], "blue", "a range's ends")
    return path("Ranges nearby", [*bars, line], [tips], ruled=False)
