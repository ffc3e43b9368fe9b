"""The frequency as a chart: the first pass change by change, then the later passes drifting."""

from functools import partial
from itertools import accumulate

from twostars.frames import Dots, Frame, Line, Panel, Trace, cells, series, window
from twostars.words import plural

from .solution import Changes, first_repeat

AXES = ("changes made in the pass", "frequency")
POINTS = 400  # to a line of the chart
PASSES = 150  # shown, at most


def trace(changes: Changes, part: int) -> Trace:
    sums = list(accumulate(changes, initial=0))
    passes, index, repeated = first_repeat(changes) if part == 2 else (0, len(changes), sums[-1])
    steps = len(changes) if passes else index
    for done in range(0, steps + 1, 1 + steps // 40 if passes else 1):
        yield partial(_change, changes, sums, done)
    if not passes:
        how = "After the last change the frequency is" if part == 1 else "The first to repeat is"
        yield Frame(f"{how} {repeated}.", _change(changes, sums, index).panels, repeated)
        return
    drift = sums[-1]
    for done in range(1, passes + 1, 1 + passes // PASSES):
        caption = f"Pass {done + 1:,} is the first pass again, shifted by {done * drift:+}."
        yield Frame(caption, [_drifted(sums, done, passes, [])])
    caption = (
        f"In pass {passes + 1:,}, what was {sums[index]} has drifted to {repeated}, where pass 1 "
        "has been. That is the first repeat, after "
        f"{plural(passes * len(changes) + index, 'change')}."
    )
    twice = Dots([(sums.index(repeated), repeated), (index, repeated)], "gold", "the repeat")
    yield Frame(caption, [_drifted(sums, passes, passes, [twice])], repeated)


def _line(sums: list[int], shift: int = 0) -> list[tuple[int, int]]:
    picked = [*range(0, len(sums) - 1, 1 + len(sums) // POINTS), len(sums) - 1]
    return [(index, sums[index] + shift) for index in picked]


def _change(changes: Changes, sums: list[int], done: int) -> Frame:
    caption = "The frequency starts at 0."
    if done:
        caption = f"Change {done:,}, {changes[done - 1]:+}, took the frequency to {sums[done]}."
    shown = window(len(changes), done - 1, 9)
    row = cells(
        "The changes",
        [(f"{changes[i]:+}", "hot" if i == done - 1 else "plain") for i in shown],
        indices=[i + 1 for i in shown],
        key={"hot": "just made"},
    )
    so_far = sums[: max(done + 1, 10)]
    bounds = (0, min(so_far), min(len(changes), max(2 * done, 10)), max(so_far))
    now = Dots([(done, sums[done])], "hot", "now")
    chart = series(
        "The first pass", [Line(_line(sums[: done + 1]), "blue")], [now], axes=AXES, bounds=bounds
    )
    return Frame(caption, [chart, row])


def _drifted(sums: list[int], done: int, passes: int, dots: list[Dots]) -> Panel:
    shift = passes * sums[-1]
    lines = [
        Line(_line(sums), "blue", "pass 1"),
        Line(_line(sums, done * sums[-1]), "hot", f"pass {done + 1:,}"),
    ]
    bounds = (0, min(sums) + min(0, shift), len(sums) - 1, max(sums) + max(0, shift))
    return series("The drift", lines, dots, axes=AXES, bounds=bounds)
