"""Each report as a chart, with its bad steps and the level that the dampener leaves out."""

from functools import partial
from itertools import pairwise

from twostars.frames import Dots, Item, Line, Panel, Trace, series, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, clipped, plural

from .solution import FALLING, RISING, Report, culprit, fault, is_safe


def trace(reports: list[Report], part: int) -> Trace:
    def judge(report: Report) -> Verdict:
        steps = _direction(report)
        late = fault(report, steps) or 0
        gone = culprit(report) if part == 2 and late else None
        if is_safe(report):
            caption = (
                f"Safe: the levels {'rise' if steps is RISING else 'fall'} by 1 to 3 each time."
            )
        elif gone is not None:
            caption = f"Safe once level {gone + 1:,}, the {brief(report[gone])}, is left out."
        else:
            caption = f"Unsafe: it goes from {brief(report[late - 1])} to {brief(report[late])}."
            caption += " Leaving out one level does not mend it." * (part == 2)
        safe = not late or gone is not None
        verdict: Item = ("safe", "good") if safe else ("unsafe", "bad")
        row = [clipped(" ".join(map(str, report))), verdict]
        return Verdict(safe, caption, row, partial(_chart, report, late, gone))

    def closing(count: int) -> str:
        return f"Safe: {count:,} of {plural(len(reports), 'report')}."

    return tally(reports, judge, ["Levels", "Verdict"], closing)


def _direction(report: Report) -> tuple[int, ...]:
    """The way that most of a report's steps go."""
    rises = sum(one < other for one, other in pairwise(report))
    falls = sum(one > other for one, other in pairwise(report))
    return RISING if rises >= falls else FALLING


def _chart(report: Report, late: int, gone: int | None) -> Panel:
    points = {i: (i + 1, min(report[i], 10**15)) for i in window(len(report), late, 20)}
    left_out = [] if gone not in points else [Dots([points.pop(gone)], "hot", "left out")]
    kept = list(points.values())
    if late and gone is None:
        lines = [Line(kept, "blue"), Line([points[late - 1], points[late]], "bad", "a bad step")]
    else:
        lines = [Line(kept, "good")]
    return series("The report", lines, [Dots(kept, "blue"), *left_out], axes=("Place", "Level"))
