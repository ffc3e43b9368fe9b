"""Part 1 is a table of verdicts. Part 2 blanks each column in turn, until two rows are equal."""

from collections import Counter
from itertools import pairwise

from twostars.frames import Frame, Item, Panel, Tone, Trace, grid, window
from twostars.frames.ledgers import Ledger
from twostars.words import plural

from . import solution
from .solution import Ids


def trace(ids: Ids, part: int) -> Trace:
    return _checksum(ids) if part == 1 else _twins(ids)


def _checksum(ids: Ids) -> Trace:
    ledger = Ledger("The boxes", "No.", "ID", "Twice", "Three times")
    twos = threes = 0
    for number, box in enumerate(ids, 1):
        pairs, triples = _letters(box, 2), _letters(box, 3)
        twos += bool(pairs)
        threes += bool(triples)
        kinds = ["a pair"] * bool(pairs) + ["a triple"] * bool(triples)
        caption = (
            f"ID {number:,} has {' and '.join(kinds) or 'neither a pair nor a triple'}. "
            f"So far: {twos:,} with a pair and {threes:,} with a triple."
        )
        yield ledger.step(caption, [(number, "dim"), box, _verdict(pairs), _verdict(triples)])
    caption = f"{plural(twos, 'ID')} with a pair, times {threes:,} with a triple: {twos * threes}."
    yield ledger.end(caption, twos * threes)


def _letters(box: str, times: int) -> str:
    return " ".join(letter for letter, count in Counter(box).items() if count == times)


def _verdict(letters: str) -> Item:
    return (letters, "good") if letters else ("none", "dim")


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
