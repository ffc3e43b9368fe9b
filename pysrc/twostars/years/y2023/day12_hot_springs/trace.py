"""The first row spring by spring, as its fillings move through the pattern; then row by row."""

from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, clipped, plural

from .solution import Row, arrangements, tallies

TONES: dict[str, Tone] = {".": "dim", "#": "solid", "?": "blue"}
KEY: Key = {"dim": "working", "solid": "damaged", "blue": "unknown", "hot": "just read"}
EFFECTS = {
    ".": "works, so only fillings outside a group, or at its end, go on",
    "#": "is damaged, so every filling must enter or go on with a group",
    "?": "is unknown, so a filling in a gap both stays there and enters the next group",
}


def trace(rows: list[Row], part: int, *, copies: int = 1) -> Trace:
    rows = [row.unfolded(copies) for row in rows]
    if rows[0].fits:
        for at, counts in zip(range(len(rows[0].springs)), tallies(rows[0])):
            yield partial(_reading, rows[0], at, counts)
    yield from tally(
        rows,
        _judge,
        ["Groups", "Arrangements"],
        lambda total: f"The rows have {plural(total, 'arrangement')} in all.",
    )


def _reading(row: Row, at: int, counts: int) -> Frame:
    pattern = "." + "".join("#" * size + "." for size in row.groups)
    ways = [counts >> place * row.bits & (1 << row.bits) - 1 for place in range(len(pattern))]
    shown = window(len(ways), ways.index(max(ways)), 24)
    items: list[Item] = [(brief(ways[place]), "green" if ways[place] else "dim") for place in shown]
    places = cells(
        "Fillings at each place of the pattern", items, indices=(pattern[p] for p in shown)
    )
    caption = f"Spring {at + 1:,} of the first row {EFFECTS[row.springs[at]]}."
    return Frame(caption, [_springs(row, at), places])


def _judge(row: Row) -> Verdict:
    ways = arrangements(row)
    fillings = plural(2 ** row.springs.count("?"), "filling")
    caption = (
        f"Of this row's {fillings}, {brief(ways)} {'fits' if ways == 1 else 'fit'} its groups."
    )
    groups = clipped(",".join(map(str, row.groups)), 16)
    return Verdict(ways, caption, [groups, brief(ways)], partial(_springs, row, -1))


def _springs(row: Row, at: int) -> Panel:
    shown = window(len(row.springs), at, 42)
    items: list[Item] = [
        (row.springs[i], "hot" if i == at else TONES[row.springs[i]]) for i in shown
    ]
    title = "The springs" if len(shown) == len(row.springs) else "The springs (in part)"
    return cells(title, items, key=KEY)
