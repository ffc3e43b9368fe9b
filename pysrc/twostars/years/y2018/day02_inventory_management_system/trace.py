"""Part 1 is a table of verdicts. Part 2 blanks each column in turn, until two rows are equal."""

from collections import Counter
from functools import partial
from itertools import pairwise

from twostars.frames import Frame, Item, Panel, Tone, Trace, grid, table, window
from twostars.words import plural

from . import solution
from .solution import Ids


def trace(ids: Ids, part: int) -> Trace:
    return _checksum(ids) if part == 1 else _twins(ids)


def _checksum(ids: Ids) -> Trace:
    twos = threes = 0
    for index, box in enumerate(ids):
        twos, threes = twos + bool(_letters(box, 2)), threes + bool(_letters(box, 3))
        yield partial(_judged, ids, index, twos, threes)
    caption = f"{plural(twos, 'ID')} with a pair, times {threes:,} with a triple: {twos * threes}."
    yield Frame(caption, _judged(ids, len(ids) - 1, twos, threes).panels, twos * threes)


def _letters(box: str, times: int) -> str:
    return " ".join(letter for letter, count in Counter(box).items() if count == times)


def _judged(ids: Ids, index: int, twos: int, threes: int) -> Frame:
    def verdict(row: int, times: int) -> Item:
        letters = _letters(ids[row], times)
        return "" if row > index else (letters, "good") if letters else ("none", "dim")

    shown = window(len(ids), index)
    rows = [[row + 1, ids[row], verdict(row, 2), verdict(row, 3)] for row in shown]
    kinds = [
        kind for times, kind in ((2, "a pair"), (3, "a triple")) if _letters(ids[index], times)
    ]
    caption = (
        f"ID {index + 1:,} has {' and '.join(kinds) or 'neither a pair nor a triple'}. "
        f"So far: {twos:,} with a pair and {threes:,} with a triple."
    )
    columns = ["", "ID", "Twice", "Three times"]
    return Frame(caption, [table("The boxes", columns, rows, current=shown.index(index))])


def _twins(ids: Ids) -> Trace:
    answer = solution.part2(ids)
    for column in range(len(ids[0])):
        ordered = sorted((box[:column] + box[column + 1 :], box) for box in set(ids))
        boxes = [box for _, box in ordered]
        equal = [row for row, (a, b) in enumerate(pairwise(ordered)) if a[0] == b[0]]
        found = "two IDs are equal" if equal else "no two IDs are equal"
        panels = [_blanked(boxes, column, equal[:1])]
        yield Frame(f"Without column {column + 1}, {found}.", panels)
        if equal:
            yield Frame(f"The letters that those two share are {answer}.", panels, answer)
            return


def _blanked(boxes: list[str], column: int, equal: list[int]) -> Panel:
    """Capitals, which no ID holds, stand for the letters of the two that match."""
    shown = window(len(boxes), equal[0] if equal else 0)
    twins = {row + below for row in equal for below in (0, 1)}
    rows = [boxes[row].upper() if row in twins else boxes[row] for row in shown]
    rows = [f"{row[:column]}?{row[column + 1 :]}" for row in rows]
    rows = [row.replace("v", "\N{LATIN LETTER SMALL CAPITAL V}") for row in rows]  # not an arrow
    legend: dict[str, tuple[str, Tone]] = {
        letter: ("the matching pair", "gold") if letter.isupper() else ("other IDs", "empty")
        for letter in sorted(set("".join(rows)))
    }
    legend["?"] = ("blanked", "hot")
    return grid("The IDs, sorted without that column", rows, legend, letters=True)
