"""The nights in order, and the leading guard's count for each minute."""

from functools import partial

from twostars.frames import Frame, Item, Legend, Line, Panel, Trace, grid, series, table
from twostars.words import plural

from . import solution
from .log import Shift
from .solution import Score, Table

NIGHTS, GUARDS = 8, 4  # shown
MARGIN = 12  # cells left of a night, for its label
LEGEND: Legend = {
    ".": ("awake", "empty"),
    "z": ("asleep", "blue"),
    "Z": ("asleep in this shift", "hot"),
    "*": ("the chosen minute", "gold"),
}


def trace(shifts: list[Shift], part: int) -> Trace:
    score: Score = sum if part == 1 else max
    answer = solution.choose(solution.sleep_table(shifts), score)
    counts: Table = {}
    for index, shift in enumerate(shifts):
        guard, added = solution.sleep_table([shift]).popitem()
        counts[guard] = [a + b for a, b in zip(counts.get(guard, [0] * 60), added)]
        yield partial(_night, shifts, index, counts, score)
    guard = max(counts, key=lambda guard: score(counts[guard]))
    row = counts[guard]
    minute = row.index(max(row))
    why = (
        f"slept longest, {plural(sum(row), 'minute')}, and most often in minute {minute}"
        if part == 1
        else f"slept through minute {minute} on {plural(row[minute], 'night')}, the record"
    )
    own = [shift for shift in shifts if shift[1] == guard][-3 * NIGHTS :]
    nights = _nights(f"Shifts of guard #{guard}, a row for each", own, minute)
    caption = f"Guard #{guard} {why}: {guard} × {minute} = {answer}."
    yield Frame(caption, [nights, *_standings(counts, score)], answer)


def _night(shifts: list[Shift], index: int, counts: Table, score: Score) -> Frame:
    began, guard, naps = shifts[index]
    minutes = plural(sum(awake - asleep for _, asleep, awake in naps), "minute")
    slept = f"slept {minutes} in {plural(len(naps), 'nap')}" if naps else "stayed awake"
    nights = _nights("The midnight hours", shifts[max(0, index + 1 - NIGHTS) : index + 1], None)
    caption = f"Guard #{guard} came on duty at {began} and {slept}."
    return Frame(caption, [nights, *_standings(counts, score)])


def _nights(title: str, shifts: list[Shift], chosen: int | None) -> Panel:
    rows = []
    for shift in shifts:
        row = ["."] * 60
        for _, asleep, awake in shift[2]:
            row[asleep:awake] = "zZ"[chosen is None and shift is shifts[-1]] * (awake - asleep)
        if chosen is not None and row[chosen] != ".":
            row[chosen] = "*"
        rows.append("".join(row))
    if chosen is not None:
        return grid(title, rows, LEGEND)
    rows += [""] * (NIGHTS - len(rows))
    rows = [line.rjust(MARGIN + 60) for row in rows for line in (row, "")]
    labels = [(0, 2 * y, f"{began[5:10]} #{guard}") for y, (began, guard, _) in enumerate(shifts)]
    return grid(title, rows, LEGEND, labels=labels)


def _standings(counts: Table, score: Score) -> list[Panel]:
    leaders = sorted(counts.items(), key=lambda item: -score(item[1]))[:GUARDS]
    guard, best = leaders[0]
    bars = [(minute, count) for minute, count in enumerate(best) if count]
    lines = [
        Line([bar for bar in bars if bar[1] < max(best)], "blue"),
        Line([bar for bar in bars if bar[1] == max(best)], "gold", "most often"),
    ]
    chart = series(
        f"Guard #{guard}, in the lead",
        lines,
        axes=("minute", "nights asleep"),
        bars=True,
        bounds=(0, 0, 59, max(1, *best)),
    )
    rows: list[list[Item]] = [[f"#{guard}", sum(row), max(row)] for guard, row in leaders]
    columns = ["Guard", "Minutes asleep", "Most naps in one minute"]
    return [chart, table("The sleepiest guards", columns, rows, current=0)]
